import { Refusal } from '../../engine/refusal.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { decodeHeader } from '../../replay/file.ts';
import type { ReplayHeader } from '../../replay/replay.ts';
import { type Games, rulesOf } from '../games.ts';

/** Refuses a replay that could not rank even if all that its header says is true. */
export async function judgeHeader(games: Games, file: Uint8Array): Promise<ReplayHeader> {
  const header = decodeHeader(file);
  const game = await rulesOf(games, header.game);
  resolveSetup(game, { mode: header.mode, version: header.version, seed: 0 });
  if (header.assisted) throw new Refusal('an assisted run does not rank');
  return header;
}
