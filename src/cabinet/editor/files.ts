// Files in and out: the same ones that the command line reads.
import { reasonOf } from '../../engine/refusal.ts';
import { decodeFile } from '../../formats/decode.ts';
import { isReplayFile } from '../../replay/file.ts';
import { takeDataFiles } from '../data/entrances.ts';
import type { RawFile } from '../host.ts';
import { loadFiles } from '../load-files.ts';
import { recognise } from '../recognise.ts';
import { messageWindow } from '../windows/message.ts';
import { encoded, sourceOf } from './check.ts';
import type { Editor, Workshop } from './editor.ts';
import { canEdit, openEditor } from './entrance.ts';

export const CANNOT_OPEN = 'That cannot be opened';

/** A file with a fault is saved too, since it is the player's work. */
export async function saveFile(editor: Editor): Promise<void> {
  const { blueprint, work, workshop } = editor;
  const { flow } = workshop;
  const isSound = editor.checkNow().reading !== undefined;
  const where = await flow.host.saveFile(encoded(sourceOf(blueprint, work)));
  editor.filed = work;
  if (isSound) flow.notify(where);
  else flow.notify(`${where}, but it will not play until its fault is mended.`, 'warning');
}

export async function pickFiles(workshop: Workshop): Promise<void> {
  const source = workshop.flow.host.files;
  if (source.kind === 'picker') await takeFiles(workshop, () => source.pick());
}

/** Another game's level opens in that game's editor. A replay or a data file does what it does anywhere. */
export async function takeFiles(
  { flow, machine }: Workshop,
  fetch: () => Promise<readonly RawFile[]>,
): Promise<void> {
  try {
    const files = await fetch();
    if (files.length === 0 || (await takeDataFiles(flow, files))) return;
    if (files.some(({ bytes }) => isReplayFile(bytes))) return await loadFiles(flow, async () => files);
    const sources = files.map(decodeFile);
    const ownFirst = [machine.listing, ...flow.catalogue.filter((other) => other !== machine.listing)];
    const { listing } = await recognise(sources, ownFirst);
    openEditor(flow, canEdit(flow, { listing }) ? await flow.machineOf(listing) : machine, sources);
  } catch (error) {
    flow.open(messageWindow(flow, CANNOT_OPEN, reasonOf(error)));
  }
}
