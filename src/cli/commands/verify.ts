import { refuse } from '../../engine/expect.ts';
import { reasonOf } from '../../engine/refusal.ts';
import { FileFault } from '../../formats/fault.ts';
import { CATALOGUE } from '../../games/index.ts';
import { decodeReplay } from '../../replay/file.ts';
import { verify as playAgain } from '../../replay/playback.ts';
import type { Run } from '../../replay/run.ts';
import { readOneFile } from '../../terminal/disk.ts';
import { GAME_IDS } from '../catalogue.ts';
import { type Finding, reportOnEach } from '../each-file.ts';
import { runReport, runSentence } from '../run-report.ts';

export function verify(paths: readonly string[], flags: { readonly json?: boolean }): Promise<void> {
  return reportOnEach(paths, flags.json ?? false, examine);
}

async function examine(path: string): Promise<Finding> {
  const { bytes } = readOneFile(path);
  const run = await verified(bytes).catch((error) => {
    throw new FileFault(path, reasonOf(error));
  });
  return { sentence: `verified: ${runSentence(run)}`, warnings: [], fields: runReport(run) };
}

async function verified(bytes: Uint8Array): Promise<Run> {
  const replay = decodeReplay(bytes);
  const listing =
    CATALOGUE.find(({ id }) => id === replay.game) ?? refuse('game', `one of ${GAME_IDS}`, replay.game);
  return playAgain(await listing.rules(), replay);
}
