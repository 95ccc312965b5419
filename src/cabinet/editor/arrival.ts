// Coming to the editor: by a button, with files, by its address, or by a link that holds a level.
import type { SourceFile } from '../../cartridge/cartridge.ts';
import { reasonOf } from '../../engine/refusal.ts';
import { counted } from '../../formats/words.ts';
import type { Flow } from '../flow.ts';
import type { Machine } from '../machine.ts';
import { toTitle } from '../moves.ts';
import { messageWindow } from '../windows/message.ts';
import type { Editor, Workshop } from './editor.ts';
import { LEVEL_ADDRESS } from './entrance.ts';
import { CANNOT_OPEN } from './files.ts';
import { levelInLink } from './link.ts';
import { adopt, blankEditor, draftsOf, editorOfDraft, editorOfFile } from './opening.ts';
import { placeOf, workshopOf } from './place.ts';
import { openDrafts } from './windows/drafts.ts';
import { helpWindow } from './windows/help.ts';
import { newWindow } from './windows/new.ts';
import { receivedWindow } from './windows/received.ts';
import { shareWindow } from './windows/share.ts';

const MOST_REMARKS = 3;

export async function arrive(flow: Flow, machine: Machine, files: readonly SourceFile[] = []): Promise<void> {
  const workshop = await workshopOf(flow, machine);
  if (files.length > 0) await openFiles(workshop, files);
  else await resume(workshop);
}

/** Takes the parts of an address after the game's id. */
export async function follow(flow: Flow, machine: Machine, parts: readonly string[]): Promise<void> {
  const [first = '', windowAddress] = parts;
  const present = flow.editing?.machine === machine ? flow.editing.editor : undefined;
  if (first.startsWith(LEVEL_ADDRESS)) receive(await workshopOf(flow, machine), first);
  else if (present) present.workshop.show(present);
  else await arrive(flow, machine);
  if (flow.editing && windowAddress) await openWindow(flow.editing.editor, windowAddress);
}

async function openWindow(editor: Editor, address: string): Promise<void> {
  const { flow } = editor.workshop;
  if (address === 'new') flow.open(newWindow(editor.workshop));
  if (address === 'share') flow.open(shareWindow(editor));
  if (address === 'help') flow.open(helpWindow(editor));
  if (address === 'drafts') await openDrafts(editor);
}

async function resume(workshop: Workshop): Promise<void> {
  const [usual] = workshop.blueprints;
  const latest = (await draftsOf(workshop)).find(({ draft }) => draft.note === undefined);
  const editor = (latest && editorOfDraft(workshop, latest)) ?? (usual && blankEditor(workshop, usual));
  if (editor) workshop.show(editor);
}

/** Each file becomes a draft, and the first is shown. The draft that was on show stays among them. */
async function openFiles(workshop: Workshop, files: readonly SourceFile[]): Promise<void> {
  const { flow } = workshop;
  const opened: Editor[] = [];
  const refusals: string[] = [];
  // Backwards, so that the first is the latest.
  for (const file of files.toReversed()) {
    try {
      const editor = await adopt(editorOfFile(workshop, file));
      for (const warning of leftBehind(editor, file)) flow.notify(warning, 'warning');
      opened.unshift(editor);
    } catch (error) {
      refusals.unshift(reasonOf(error));
    }
  }
  const [first, ...others] = opened;
  if (first) workshop.show(first);
  if (others.length > 0) flow.notify(`Drafts has ${counted(others.length, 'more file')} of these.`);
  if (refusals.length === 0) return;
  const title = first ? 'Some files were left out' : CANNOT_OPEN;
  flow.open(messageWindow(flow, title, refusals.slice(0, MOST_REMARKS).join('\n')));
}

/** The file's warnings that its draft will not repeat, such as where it was cut off. */
function leftBehind({ workshop, report }: Editor, file: SourceFile): string[] {
  const isRepeated = (remark: string): boolean => report.findings.some(({ text }) => remark.endsWith(text));
  let remarks: readonly string[];
  try {
    remarks = workshop.files.read([file]).warnings;
  } catch (error) {
    remarks = [reasonOf(error)];
  }
  return remarks.filter((remark) => !isRepeated(remark)).slice(0, MOST_REMARKS);
}

/** The level is on show behind the question, and becomes a draft only if the answer is to edit it. */
function receive(workshop: Workshop, part: string): void {
  const { flow, machine } = workshop;
  try {
    const editor = editorOfFile(workshop, levelInLink(part));
    flow.moveTo(placeOf(editor, part));
    flow.open(receivedWindow(editor));
  } catch (error) {
    const text = `The trouble: ${reasonOf(error)}.\nAsk for the link again, or for the level as a file.`;
    toTitle(flow, machine);
    flow.open(messageWindow(flow, 'That link cannot be opened', text));
  }
}
