import { refuse } from '../engine/expect.ts';
import { reasonOf } from '../engine/refusal.ts';
import { FileFault } from '../formats/fault.ts';
import { CATALOGUE } from '../games/index.ts';
import { decodeReplay } from '../replay/file.ts';
import { fileInLink, isLinkToRun } from '../replay/link.ts';
import { verify } from '../replay/playback.ts';
import type { Run } from '../replay/run.ts';
import { readOneFile } from '../terminal/disk.ts';
import { GAME_IDS } from './catalogue.ts';

/** Reads a replay from a path or a link, and plays it through. A refusal names where it came from. */
export async function readVerified(source: string): Promise<{ bytes: Uint8Array; run: Run }> {
  const file = isLinkToRun(source) ? undefined : readOneFile(source);
  try {
    const bytes = file?.bytes ?? fileInLink(source);
    const replay = decodeReplay(bytes);
    const listing =
      CATALOGUE.find(({ id }) => id === replay.game) ?? refuse('game', `one of ${GAME_IDS}`, replay.game);
    return { bytes, run: verify(await listing.rules(), replay) };
  } catch (error) {
    throw new FileFault(file ? source : 'the link', reasonOf(error));
  }
}
