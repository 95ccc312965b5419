import { reasonOf } from '../../engine/refusal.ts';
import { counted } from '../../formats/words.ts';
import { takeDataFiles } from '../data/entrances.ts';
import type { Flow, Window } from '../flow.ts';
import { entriesOf } from '../foreign-scores.ts';
import type { RawFile } from '../host.ts';
import type { Machine } from '../machine.ts';
import { FilePrompt } from './file-prompt.ts';
import { messageWindow } from './message.ts';

const IMPORT = 'import';

export function importWindow(flow: Flow, machine: Machine): Window {
  const takeFiles = scoreTaker(flow, machine);
  const prompt = new FilePrompt(flow, 'Score file', takeFiles);
  const text = "Add the scores of the original game's score file. They are marked as unverified.";
  return {
    takeFiles,
    describe: () => ({
      id: IMPORT,
      title: 'Import Scores',
      size: 'small',
      blocks: [{ kind: 'text', text }, ...prompt.blocks],
      buttons: prompt.buttons,
      close: flow.close,
    }),
  };
}

export function scoreTaker(
  flow: Flow,
  machine: Machine,
): (fetch: () => Promise<readonly RawFile[]>) => Promise<void> {
  return (fetch) =>
    importScores(flow, machine, fetch).catch((error) => {
      flow.open(messageWindow(flow, 'Nothing was imported', reasonOf(error)));
    });
}

/** Every file is read before any score is added, so a bad one leaves the boards as they were. */
async function importScores(
  flow: Flow,
  machine: Machine,
  fetch: () => Promise<readonly RawFile[]>,
): Promise<void> {
  const files = await fetch();
  if (files.length === 0 || (await takeDataFiles(flow, files))) return;
  const [{ decodeFile }, readers] = await Promise.all([
    import('../../formats/decode.ts'),
    machine.listing.files(),
  ]);
  const entries = files.flatMap((file) =>
    entriesOf(machine.game, readers.readScores?.(decodeFile(file)) ?? []),
  );
  await machine.scores.refresh();
  const added = entries.filter((entry) => machine.scores.add(entry)).length;
  const known = entries.length - added;
  if (flow.windows.at(-1)?.describe().id === IMPORT) flow.close();
  flow.notify(`Added ${counted(added, 'score')}${known > 0 ? `; ${known} already here` : ''}.`);
}
