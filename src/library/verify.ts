import { refuse } from '../engine/expect.ts';
import { decodeReplay } from '../replay/file.ts';
import { verify } from '../replay/playback.ts';
import { type RunReport, runReport } from '../replay/report.ts';
import { shelved } from './shelf.ts';

/** Plays a replay file through. Throws, with the reason, unless it comes out as it claims. */
export function verifyReplay(file: Uint8Array): RunReport {
  if (!(file instanceof Uint8Array)) refuse('file', 'the bytes of a replay, as a Uint8Array', file);
  const replay = decodeReplay(file);
  return runReport(verify(shelved(replay.game).game, replay));
}
