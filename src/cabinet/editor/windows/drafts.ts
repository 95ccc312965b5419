import type { Block, Dialog } from '../../../cartridge/dialog.ts';
import { counted } from '../../../formats/words.ts';
import { button } from '../../button.ts';
import type { Window } from '../../flow.ts';
import { formatMoment } from '../../format.ts';
import { questionWindow } from '../../windows/message.ts';
import type { StoredDraft } from '../drafts.ts';
import type { Editor } from '../editor.ts';
import { blankEditor, draftsOf, editorOfDraft } from '../opening.ts';

const NONE = 'There are no drafts yet. One is kept as soon as you draw.';

export async function openDrafts(editor: Editor): Promise<void> {
  const { flow } = editor.workshop;
  const drafts = await draftsOf(editor.workshop);
  if (flow.editing?.editor === editor) flow.show([draftsWindow(editor, drafts)]);
}

function titleOf({ draft }: StoredDraft): string {
  const name = draft.name.trim() || 'No name';
  return draft.note ? `${name}, ${draft.note}` : name;
}

function detailOf(editor: Editor, { key, draft }: StoredDraft): string {
  const blueprint = editor.workshop.blueprints.find(({ id }) => id === draft.blueprint);
  const { length } = draft.sheets;
  return [
    blueprint?.name ?? 'Needs a newer Pentacade',
    ...(blueprint && length > 1 ? [counted(length, blueprint.sheetName)] : []),
    key === editor.keeper.key ? 'on show' : formatMoment(new Date(draft.date)),
  ].join(' · ');
}

/** It is read afresh, since another tab may have gone on with it. */
async function reopen(editor: Editor, key: string): Promise<void> {
  const { workshop } = editor;
  const stored = (await draftsOf(workshop)).find((candidate) => candidate.key === key);
  const opened = stored && editorOfDraft(workshop, stored);
  if (!opened) {
    workshop.flow.notify('That draft cannot be opened.', 'warning');
    return;
  }
  // So that it is the one that a reload comes back to.
  opened.keep();
  workshop.show(opened);
}

async function discard(editor: Editor, key: string): Promise<void> {
  const { workshop, blueprint, keeper } = editor;
  const next = key === keeper.key ? blankEditor(workshop, blueprint) : editor;
  workshop.flow.vault.remove(key);
  if (next !== editor) workshop.show(next);
  await openDrafts(next);
}

function draftsWindow(editor: Editor, drafts: readonly StoredDraft[]): Window {
  const { flow } = editor.workshop;
  let [chosen] = drafts;
  const choose = (id: string): void => {
    chosen = drafts.find(({ key }) => key === id);
  };
  const open = (): void => flow.attempt(async () => chosen && reopen(editor, chosen.key));

  function askToDelete(): void {
    if (!chosen) return;
    const { key } = chosen;
    const warning = `"${titleOf(chosen)}" will be gone for good. A file saved from it stays.`;
    const agree = (): void => flow.attempt(() => discard(editor, key));
    flow.open(questionWindow(flow, 'Delete this draft?', warning, 'Delete', agree));
  }

  function list(): Block {
    if (!chosen) return { kind: 'text', text: NONE };
    const options = drafts.map((one) => ({
      id: one.key,
      label: titleOf(one),
      detail: detailOf(editor, one),
    }));
    const control = { id: 'draft', label: 'Drafts', options, chosen: chosen.key, choose, submit: open };
    return { kind: 'choice', shape: 'list', ...control };
  }

  const describe = (): Dialog => ({
    id: 'drafts',
    title: 'Drafts',
    size: 'small',
    blocks: [list()],
    buttons: [
      ...(chosen ? [button('Open', open, { isPrimary: true }), button('Delete', askToDelete)] : []),
      button('Close', flow.close),
    ],
    close: flow.close,
  });
  return { address: 'drafts', describe };
}
