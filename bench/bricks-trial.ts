// The expert bot tries one level of a set, while the rules are watched for faults.
import { reasonOf } from '../src/engine/refusal.ts';
import { resolveSetup } from '../src/engine/setup.ts';
import { ticksIn } from '../src/engine/time.ts';
import { bots } from '../src/games/bricks/bot/index.ts';
import { DEFAULT_CONFIG } from '../src/games/bricks/rules/config.ts';
import type { BricksEvent } from '../src/games/bricks/rules/events.ts';
import { bricks } from '../src/games/bricks/rules/game.ts';
import { faultsIn } from '../src/games/bricks/rules/invariants.fixture.ts';
import type { SetLevel } from '../src/games/bricks/rules/set.ts';
import type { BricksState } from '../src/games/bricks/rules/state.ts';
import { bricksOverlapping } from '../src/games/bricks/rules/wall.ts';

/** `passed`: 80% of it fell, but not all. `stalled`: the bot could still play, but got no further. */
export type Verdict = 'cleared' | 'passed' | 'lost' | 'stalled' | 'crash' | 'fault' | 'loop';

export interface Trial {
  readonly verdict: Verdict;
  readonly ticks: number;
  readonly detail?: string;
}

const LONGEST_TICKS = ticksIn(15 * 60);
const GIVE_UP_TICKS = ticksIn(2 * 60);
/** For so long no brick has fallen and no ball has come to the paddle. */
const LOOP_TICKS = ticksIn(90);
/** Balls are checked at every tick. The rest reads the whole wall, so it is checked less often. */
const FULL_CHECK_TICKS = 307;
const RETURNS: ReadonlySet<BricksEvent['type']> = new Set(['paddle-bounce', 'launch']);

function faultOf(state: BricksState): string | undefined {
  const isInWall = state.balls.some(
    (ball) => ball.grip === null && bricksOverlapping(state.wall, ball).length > 0,
  );
  return isInWall || state.ticks % FULL_CHECK_TICKS === 0 ? faultsIn(state)[0] : undefined;
}

function play(level: SetLevel, seed: number): Trial {
  const content = { config: DEFAULT_CONFIG, set: { name: 'Trial', levels: [level] } };
  const setup = resolveSetup(bricks, { mode: 'campaign', seed, content });
  const state = bricks.start(setup);
  const bot = bots.expert(setup, 0);
  const last = { break: 0, return: 0 };
  const notice = ({ type }: BricksEvent): void => {
    if (type === 'brick-break') last.break = state.ticks;
    else if (RETURNS.has(type)) last.return = state.ticks;
  };
  while (state.phase !== 'cleared' && !state.ending) {
    bricks.step(state, [bot.play(bricks.observe(state))], notice);
    const { ticks } = state;
    const detail = faultOf(state);
    if (detail) return { verdict: 'fault', ticks, detail };
    if (ticks - Math.max(last.break, last.return) > LOOP_TICKS) return { verdict: 'loop', ticks };
    if (ticks - last.break > GIVE_UP_TICKS || ticks === LONGEST_TICKS) break;
  }
  const { ticks } = state;
  if (state.wall.breakable === 0) return { verdict: 'cleared', ticks };
  if (state.canMoveOn) return { verdict: 'passed', ticks };
  return { verdict: state.ending ? 'lost' : 'stalled', ticks };
}

/** With a full set of lives. */
export function tryLevel(level: SetLevel, seed: number): Trial {
  try {
    return play(level, seed);
  } catch (error) {
    return { verdict: 'crash', ticks: 0, detail: reasonOf(error) };
  }
}
