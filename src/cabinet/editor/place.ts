import type { EditPlace, Flow } from '../flow.ts';
import type { Machine } from '../machine.ts';
import type { Editor, Workshop } from './editor.ts';
import { EDIT_ADDRESS } from './entrance.ts';
import { takeFiles } from './files.ts';
import { editScreen } from './screen.ts';
import { editorKey } from './shortcuts.ts';

export function placeOf(editor: Editor, address = EDIT_ADDRESS): EditPlace {
  return {
    screen: 'edit',
    machine: editor.workshop.machine,
    editor,
    address,
    describe: () => editScreen(editor),
    commandOf: (key) => editorKey(editor, key),
    takeFiles: (fetch) => takeFiles(editor.workshop, fetch),
  };
}

export async function workshopOf(flow: Flow, machine: Machine): Promise<Workshop> {
  const { listing } = machine;
  const [files, blueprints = []] = await Promise.all([listing.files(), listing.blueprints?.()]);
  return { flow, machine, files, blueprints, show: (editor) => flow.moveTo(placeOf(editor)) };
}
