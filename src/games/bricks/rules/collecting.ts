// What catching a power-up does, and how its time runs out.
import type { Point } from '../../../engine/geometry.ts';
import { applyPowerUp, endPowerUps, type Timer } from '../../../engine/power-ups.ts';
import { pick } from '../../../engine/random.ts';
import { ticksIn } from '../../../engine/time.ts';
import { gainLives } from './ending.ts';
import type { Emit } from './events.ts';
import { levelOf } from './levels.ts';
import { POWER_UPS, SET_POWERS } from './power-ups.ts';
import type { BricksState, PowerId } from './state.ts';

type Trick = (state: BricksState, at: Point, emit: Emit) => void;

export const EXTRA_SECONDS = 7;
/** Longer than any run. */
const LASTING_TICKS = ticksIn(24 * 60 * 60);
const LUCKY_POWERS = SET_POWERS.filter((power) => power !== 'random');

/** Starts the level's lasting power, unless it is running or has given way to another for now. */
export function restoreLasting(state: BricksState): void {
  const { lasting } = levelOf(state);
  if (!lasting || state.active[lasting]) return;
  if (state.timers.some(({ id }) => POWER_UPS[id].replaces?.includes(lasting))) return;
  applyPowerUp(POWER_UPS, state, lasting);
  const timer = state.timers.at(-1);
  if (timer) Object.assign(timer, { ticksLeft: LASTING_TICKS, ticksTotal: LASTING_TICKS });
}

/** A Lucky Dip might be bad, and a second Joker would find nothing left. */
function playJoker(state: BricksState, at: Point, emit: Emit): void {
  const { capsules } = state;
  state.capsules = [];
  for (const { x, y, power } of capsules) {
    const isCollected = POWER_UPS[power].tone !== 'bad' && power !== 'random' && power !== 'joker';
    emit({ type: 'power-snatch', x, y, power, isCollected });
    if (isCollected) collect(state, power, at, emit);
  }
}

function addTime({ timers }: BricksState): void {
  for (const timer of timers) {
    timer.ticksLeft += ticksIn(EXTRA_SECONDS);
    timer.ticksTotal = Math.max(timer.ticksTotal, timer.ticksLeft);
  }
}

function endTimers(state: BricksState, isChosen: (timer: Timer<PowerId>) => boolean, emit: Emit): void {
  for (const { id } of endPowerUps(POWER_UPS, state, isChosen)) emit({ type: 'power-end', power: id });
  restoreLasting(state);
}

function cancelAll(state: BricksState, _: Point, emit: Emit): void {
  const { lasting } = levelOf(state);
  endTimers(state, ({ id }) => id !== lasting, emit);
}

/** What a row of the power-up table cannot do by itself, for it needs the other rows or has news to tell. */
const TRICKS: Readonly<Partial<Record<PowerId, Trick>>> = {
  life: (state, _, emit) => gainLives(state, 1, emit),
  joker: playJoker,
  random: (state, at, emit) => collect(state, pick(state.random, LUCKY_POWERS), at, emit),
  time: addTime,
  cancel: cancelAll,
};

export function collect(state: BricksState, power: PowerId, at: Point, emit: Emit): void {
  const { points } = POWER_UPS[power];
  const { lasting } = levelOf(state);
  if (power !== lasting || !state.active[lasting]) applyPowerUp(POWER_UPS, state, power);
  emit({ type: 'power-collect', ...at, power });
  if (points) {
    state.score += points;
    emit({ type: 'prize', ...at, points });
  }
  TRICKS[power]?.(state, at, emit);
  restoreLasting(state);
}

export function ageTimers(state: BricksState, emit: Emit): void {
  if (state.timers.length === 0) return;
  let hasOneRunOut = false;
  for (const timer of state.timers) {
    timer.ticksLeft -= 1;
    hasOneRunOut ||= timer.ticksLeft <= 0;
  }
  if (hasOneRunOut) endTimers(state, ({ ticksLeft }) => ticksLeft <= 0, emit);
}
