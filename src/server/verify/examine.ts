// What a verifying thread does with a replay. Nothing else in the server unpacks or plays one.
import { createHash } from 'node:crypto';
import type { Game } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import { modeOf, resolveSetup } from '../../engine/setup.ts';
import { decodeReplay } from '../../replay/file.ts';
import { MEGABYTE } from '../../replay/limits.ts';
import { verify } from '../../replay/playback.ts';
import type { Replay } from '../../replay/replay.ts';
import { divisionOf } from '../division.ts';
import { type Games, rulesOf } from '../games.ts';
import { hashSetup } from '../store/hashes.ts';
import type { VerifiedRun } from '../store/store.ts';

export interface CustomSetup {
  readonly hash: string;
  readonly contentBytes: number;
}

export interface Task {
  readonly file: Uint8Array;
  /** The only setups with custom content that may be played. */
  readonly customSetups: readonly CustomSetup[];
}

export type Verdict =
  | { readonly kind: 'sound'; readonly run: Omit<VerifiedRun, 'replay'> }
  | { readonly kind: 'refused'; readonly reason: string };

export const NO_CONTEST =
  'a run on custom levels or config counts only for an open contest with exactly that setup';

const MOST_UNPACKED_BYTES = 8 * MEGABYTE;
/** For a replay's summary, apart from its content. */
const SUMMARY_BYTES = 4096;
const RUN_ID_DIGITS = 32;
const MOST_COINCIDING_MOVES = 30;

export async function examine(games: Games, task: Task): Promise<Verdict> {
  try {
    // JSON is parsed in one step, which a thread's memory limit cannot stop without ending the process.
    const setupBytes = SUMMARY_BYTES + Math.max(0, ...task.customSetups.map((setup) => setup.contentBytes));
    const replay = decodeReplay(task.file, { unpackedBytes: MOST_UNPACKED_BYTES, setupBytes });
    return { kind: 'sound', run: playAgain(await rulesOf(games, replay.game), replay, task) };
  } catch (error) {
    if (error instanceof Refusal) return { kind: 'refused', reason: error.message };
    throw error;
  }
}

function playAgain(game: Game, replay: Replay, { customSetups }: Task): Omit<VerifiedRun, 'replay'> {
  const mode = modeOf(game, replay.mode);
  const setup = resolveSetup(game, replay);
  const setupHash = hashSetup(game.id, setup);
  const isCustom = setup.content !== undefined;
  // These go by the replay's own word, which spares playing it. If it passes, its word is checked next.
  if (isCustom && !customSetups.some(({ hash }) => hash === setupHash)) throw new Refusal(NO_CONTEST);
  if (replay.outcome === 'unfinished') throw new Refusal('the run is not finished');
  if (mode.ranking.needsWin && replay.outcome !== 'won') throw new Refusal('only a win ranks in this mode');

  const played = verify(game, replay).toReplay();
  return {
    id: identify(setupHash, played),
    division: isCustom ? undefined : divisionOf(game.id, mode, setup),
    ranking: mode.ranking,
    seed: setup.seed,
    setupHash,
    score: played.score,
    result: played.result,
    isBot: played.bot,
    mayCoincide:
      game.clock === 'turns' && mode.ranking.needsWin === true && played.ticks <= MOST_COINCIDING_MOVES,
  };
}

/** From the inputs as they were recorded here, so that no way of packing or ordering them makes a new run. */
function identify(setupHash: string, { ticks, columns }: Replay): string {
  const hash = createHash('sha256').update(JSON.stringify([setupHash, ticks]));
  const inOrder = columns.toSorted((a, b) => a.player - b.player || (a.field < b.field ? -1 : 1));
  for (const column of inOrder) {
    hash.update(JSON.stringify([column.player, column.field, column.ticks, column.values]));
  }
  return hash.digest('hex').slice(0, RUN_ID_DIGITS);
}

/** A run that others could make too is each player's own, so that the second to solve a puzzle is not refused. */
export function signed(run: VerifiedRun, keyHash: string): VerifiedRun {
  if (!run.mayCoincide) return run;
  return {
    ...run,
    id: createHash('sha256')
      .update(run.id + keyHash)
      .digest('hex')
      .slice(0, RUN_ID_DIGITS),
  };
}
