import { Bindings } from '../bindings.ts';
import type { EditPlace, Flow } from '../flow.ts';
import type { Machine } from '../machine.ts';
import { EDITOR_ACTIONS } from './actions.ts';
import type { Editor, Workshop } from './editor.ts';
import { EDIT_ADDRESS } from './entrance.ts';
import { takeFiles } from './files.ts';
import { editScreen } from './screen.ts';
import { editorKey, editorShortcuts } from './shortcuts.ts';

export function placeOf(editor: Editor, address = EDIT_ADDRESS): EditPlace {
  return {
    screen: 'edit',
    machine: editor.workshop.machine,
    editor,
    address,
    describe: () => editScreen(editor),
    shortcuts: editorShortcuts(editor),
    commandOf: (key) => editorKey(editor, key),
    takeFiles: (fetch) => takeFiles(editor.workshop, fetch),
  };
}

export async function workshopOf(flow: Flow, machine: Machine): Promise<Workshop> {
  const { listing } = machine;
  const [files, blueprints = []] = await Promise.all([listing.files(), listing.blueprints?.()]);
  const bindings = new Bindings(flow.settings, 'editor', EDITOR_ACTIONS, []);
  return { flow, machine, files, blueprints, bindings, show: (editor) => flow.moveTo(placeOf(editor)) };
}
