import { type PowerUp, timerOf } from '../../../engine/power-ups.ts';
import { ticksIn } from '../../../engine/time.ts';
import { addBall, multiplyBalls } from './ball.ts';
import type { ConfigKey } from './config.ts';
import { resizePaddle } from './paddle.ts';
import type { BricksState, PowerId, TimedPowerId } from './state.ts';

/** Whether a capsule is worth catching. Each tone has a shape of its own. */
export type Tone = 'good' | 'bad' | 'points';

interface PowerRow extends PowerUp<PowerId, BricksState> {
  readonly tone: Tone;
  /** What stands for it in a level's bonuses: LBreakout's character, where it has one. */
  readonly character: string;
  /** How long it lasts. Outside a set, Classic's seven last as long as the config says. */
  readonly seconds?: number;
  readonly points?: number;
}

type Label = Pick<PowerRow, 'character' | 'name' | 'tone'>;
type Hooks = Pick<PowerRow, 'replaces' | 'start' | 'end'>;

/** What Classic drops, each as likely as the next. Replays depend on the order. */
export const CLASSIC_POWERS: readonly PowerId[] = ['E', 'S', 'M', 'F', 'T', 'G', 'L'];

/** A plain brick is worth this many of LBreakout's points, and one of ours. */
const SET_POINTS_A_BRICK = 100;
const MAX_STACKED_TICKS = ticksIn(90);

/** In a set a second of the same adds its time, which authors count on. Elsewhere it restores it. */
function durationOf(state: BricksState, id: PowerId, seconds: number): number {
  if (state.mode !== 'set') {
    return ticksIn(CLASSIC_POWERS.includes(id) ? state.config.powerup_duration : seconds);
  }
  const left = id === 'frozen' ? 0 : (timerOf(state, id)?.ticksLeft ?? 0);
  return Math.min(left + ticksIn(seconds), MAX_STACKED_TICKS);
}

/** The rules that it bends ask `state.active`, which it keeps true to the timers. */
function timed(id: TimedPowerId, seconds: number, hooks: Hooks = {}): Omit<PowerRow, keyof Label> {
  return {
    seconds,
    replaces: hooks.replaces ?? [],
    duration: (state) => durationOf(state, id, seconds),
    start: (state) => {
      state.active[id] = true;
      hooks.start?.(state);
    },
    end: (state) => {
      state.active[id] = false;
      hooks.end?.(state);
    },
  };
}

function paddleOf(size: ConfigKey, replaced: PowerId): Hooks {
  return {
    replaces: [replaced],
    start: (state) => resizePaddle(state, state.config[size]),
    end: (state) => resizePaddle(state, state.config.medium_paddle_size),
  };
}

function good(character: string, name: string): Label {
  return { character, name, tone: 'good' };
}

function bad(character: string, name: string): Label {
  return { character, name, tone: 'bad' };
}

function prize(character: string, setPoints: number): PowerRow {
  const points = setPoints / SET_POINTS_A_BRICK;
  return { character, name: `${points} Points`, tone: 'points', points };
}

/** Those that act on other power-ups, and the extra life, are carried out in collecting.ts. */
export const POWER_UPS: Readonly<Record<PowerId, PowerRow>> = {
  E: { ...good('+', 'Expand Paddle'), ...timed('E', 30, paddleOf('large_paddle_size', 'S')) },
  S: { ...bad('-', 'Shrink Paddle'), ...timed('S', 30, paddleOf('small_paddle_size', 'E')) },
  M: { ...good('M', 'Ball Multiplier'), start: multiplyBalls },
  F: { ...bad('>', 'Fast Ball'), ...timed('F', 20, { replaces: ['slow'] }) },
  T: { ...good('m', 'Thru Ball'), ...timed('T', 5, { replaces: ['blast', 'weak'] }) },
  G: { ...good('s', 'Paddle Grab'), ...timed('G', 20) },
  L: { ...good('p', 'Laser Paddle'), ...timed('L', 5) },

  ball: { ...good('b', 'Extra Ball'), start: addBall },
  slow: { ...good('<', 'Slow Ball'), ...timed('slow', 20, { replaces: ['F'] }) },
  life: good('l', 'Extra Life'),
  floor: { ...good('w', 'Floor'), ...timed('floor', 10) },
  joker: good('j', 'Joker'),
  random: good('?', 'Lucky Dip'),
  blast: { ...good('*', 'Blast Ball'), ...timed('blast', 5, { replaces: ['T', 'weak'] }) },
  'magnet-good': { ...good('}', 'Magnet'), ...timed('magnet-good', 20, { replaces: ['magnet-bad'] }) },
  time: good('&', 'Extra Time'),
  gold: { ...good('g', 'Gold Rush'), ...timed('gold', 20) },

  frozen: { ...bad('f', 'Frozen Paddle'), ...timed('frozen', 1) },
  dark: { ...bad('d', 'Darkness'), ...timed('dark', 20) },
  chaos: { ...bad('c', 'Chaos'), ...timed('chaos', 20) },
  'magnet-bad': { ...bad('{', 'Jinx Magnet'), ...timed('magnet-bad', 20, { replaces: ['magnet-good'] }) },
  ghost: { ...bad('~', 'Ghost Paddle'), ...timed('ghost', 20) },
  cancel: bad('!', 'Cancel'),
  weak: { ...bad('W', 'Weak Ball'), ...timed('weak', 10, { replaces: ['T', 'blast'] }) },

  'points-200': prize('0', 200),
  'points-500': prize('1', 500),
  'points-1000': prize('2', 1000),
  'points-2000': prize('3', 2000),
  'points-5000': prize('4', 5000),
  'points-10000': prize('5', 10_000),
};

function isPowerId(id: string): id is PowerId {
  return Object.hasOwn(POWER_UPS, id);
}

/** Replays depend on the order. */
export const POWER_IDS: readonly PowerId[] = Object.keys(POWER_UPS).filter(isPowerId);

/** Those that LBreakout has. */
export const SET_POWERS: readonly PowerId[] = POWER_IDS.filter((id) => id !== 'M');

const BY_CHARACTER = new Map(POWER_IDS.map((id) => [POWER_UPS[id].character, id]));

/** What a character in a level's bonuses stands for. */
export function powerOfCharacter(character: string): PowerId | undefined {
  return BY_CHARACTER.get(character);
}
