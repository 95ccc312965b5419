import type { Cartridge } from '../../cartridge/cartridge.ts';
import type { Replay } from '../../replay/replay.ts';
import type { Run } from '../../replay/run.ts';
import { Tape } from '../../replay/tape.ts';
import { compareResults } from '../boards.ts';

/** More marks than this would be a smear on the timeline. */
const MOST_LANDMARKS = 120;

export interface Landmark {
  readonly ticks: number;
  readonly label: string;
}

/** The result that a run stood at when it first came so far. */
export interface Split {
  readonly progress: number;
  readonly result: number;
  /** The worst that the result became before the run came any further. */
  worst: number;
}

/** A verified replay, with all that watching and racing it need. */
export interface Recording {
  readonly tape: Tape;
  /** Whose run it is, where that is known. */
  readonly player: string | undefined;
  readonly landmarks: readonly Landmark[];
  /** In order. Empty in a game that has no course to be along. */
  readonly splits: readonly Split[];
}

export async function loadRecording(
  cartridge: Cartridge,
  replay: Replay,
  player?: string,
): Promise<Recording> {
  const landmarks: Landmark[] = [];
  const splits: Split[] = [];
  const leastGap = replay.ticks / MOST_LANDMARKS;
  const tape = await Tape.load(cartridge.game, replay, (run) => {
    const { ticks, events, state } = run;
    for (const event of events) {
      const label = cartridge.landmarkOf?.(event, state);
      if (label && ticks - (landmarks.at(-1)?.ticks ?? -leastGap) >= leastGap)
        landmarks.push({ ticks, label });
    }
    const progress = cartridge.race?.progressOf?.(state);
    if (progress !== undefined) noteProgress(splits, progress, run);
  });
  return { tape, player, landmarks, splits };
}

function noteProgress(splits: Split[], progress: number, run: Run): void {
  const { result } = run.status();
  const last = splits.at(-1);
  if (!last || progress > last.progress) splits.push({ progress, result, worst: result });
  else if (compareResults(result, last.worst, run.mode.ranking) > 0) last.worst = result;
}
