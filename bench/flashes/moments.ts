// Where in a run flashes are likeliest.
import type { Game } from '../../src/engine/game.ts';
import { ticksIn } from '../../src/engine/time.ts';
import type { Replay } from '../../src/replay/replay.ts';
import { Tape } from '../../src/replay/tape.ts';

export interface Moment {
  readonly name: string;
  /** Where it begins, from 0 to 1. */
  readonly share: number;
  /** As the player sees them. */
  readonly seconds: number;
  readonly speed: number;
  /** The control, which must fail. */
  readonly hasStrobe?: boolean;
}

const SECONDS = 3;
const FAST_SPEEDS = [2, 4, 8, 16];
/** In steps: how long a stretch is, and how far before it a moment begins. */
const STRETCH = { ticks: ticksIn(2), turns: 2 };
const RUN_UP = { ticks: ticksIn(0.25), turns: 1 };

/** For each kind of event named, and for all kinds together, the stretch that has the most. That last is also hurried. */
export async function momentsOf(game: Game, replay: Replay, kinds: readonly string[]): Promise<Moment[]> {
  const happenings: { type: string; ticks: number }[] = [];
  await Tape.load(game, replay, ({ events, ticks }) => {
    for (const { type } of events) happenings.push({ type, ticks });
  });

  function busiest(name: string, isCounted: (type: string) => boolean): Moment {
    const times = happenings.filter(({ type }) => isCounted(type)).map(({ ticks }) => ticks);
    if (times.length === 0) throw new Error(`The run of ${replay.game} has no ${name}`);
    const start = thickestStretch(times, STRETCH[game.clock]) - RUN_UP[game.clock];
    return { name, share: Math.max(0, start) / replay.ticks, seconds: SECONDS, speed: 1 };
  }

  const thickest = busiest('most events', () => true);
  const hurried = FAST_SPEEDS.map((speed) => {
    const length = game.clock === 'ticks' ? ticksIn(SECONDS * speed) : SECONDS * speed;
    const share = Math.max(0, Math.min(thickest.share, 1 - length / replay.ticks));
    return { ...thickest, name: `${speed}x`, speed, share };
  });
  return [thickest, ...kinds.map((kind) => busiest(kind, (type) => type === kind)), ...hurried];
}

/** The times are in order. Of equal stretches the last is taken, since a run grows busier. */
function thickestStretch(times: readonly number[], length: number): number {
  let best = { start: 0, count: 0 };
  let end = 0;
  for (const [index, start] of times.entries()) {
    while ((times[end] ?? Number.POSITIVE_INFINITY) < start + length) end += 1;
    if (end - index >= best.count) best = { start, count: end - index };
  }
  return best.start;
}
