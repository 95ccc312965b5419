// What the editor can be opened on: a new level, a stored draft, or a file.
import type { Blueprint } from '../../cartridge/blueprint.ts';
import type { SourceFile } from '../../cartridge/cartridge.ts';
import { FileFault } from '../../formats/fault.ts';
import { baseName } from '../../formats/names.ts';
import { defaultName } from './check.ts';
import { contentOf, draftOf, LONGEST_NAME, listDrafts, type StoredDraft, workIn } from './drafts.ts';
import { Editor, type Workshop } from './editor.ts';

/** With all that this tab has written so far. */
export async function draftsOf({ flow, machine }: Workshop): Promise<StoredDraft[]> {
  await flow.editing?.editor.keeper.settled();
  return listDrafts(flow.vault, machine.listing.id);
}

/** It is stored from its first change on. */
export function blankEditor(workshop: Workshop, blueprint: Blueprint): Editor {
  return new Editor(workshop, blueprint, { name: defaultName(blueprint), sheets: [blueprint.newSheet()] });
}

/** Nothing for a kind of level that this release does not know. */
export function editorOfDraft(workshop: Workshop, stored: StoredDraft): Editor | undefined {
  const blueprint = workshop.blueprints.find(({ id }) => id === stored.draft.blueprint);
  return blueprint && new Editor(workshop, blueprint, workIn(stored.draft, blueprint), stored);
}

/** It is not stored yet. Throws for a file that cannot be drawn. */
export function editorOfFile(workshop: Workshop, file: SourceFile): Editor {
  for (const blueprint of workshop.blueprints) {
    const sheets = blueprint.open(file);
    if (!sheets || sheets.length === 0) continue;
    const name = blueprint.extension === '' ? baseName(file.name) : baseName(file.name).replace(/\.\w+$/, '');
    return new Editor(workshop, blueprint, { name: name.slice(0, LONGEST_NAME), sheets });
  }
  const kinds = workshop.blueprints.map(({ name }) => name).join(', ');
  throw new FileFault(file.name, `the editor cannot draw this; it draws these kinds of file: ${kinds}`);
}

/** Makes it a draft. The same file opened twice is one draft. */
export async function adopt(editor: Editor): Promise<Editor> {
  const { workshop, blueprint, work } = editor;
  const content = contentOf(draftOf(blueprint, work));
  const twin = (await draftsOf(workshop)).find(({ draft }) => contentOf(draft) === content);
  const adopted = twin ? new Editor(workshop, blueprint, work, twin) : editor;
  adopted.keep();
  await adopted.keeper.settled();
  return adopted;
}
