// A moth cannot fly straight. The player chooses only which way it circles.
import { refuse } from '../../../../src/engine/expect.ts';
import type { Game, GameState, GameTypes, Setup } from '../../../../src/engine/game.ts';
import { clamp, type Point } from '../../../../src/engine/geometry.ts';
import { distanceBetween, headingAt } from '../../../../src/engine/heading.ts';
import { createRandom, randomBetween } from '../../../../src/engine/random.ts';
import { ticksIn } from '../../../../src/engine/time.ts';

export const FIELD = { width: 80, height: 44 };
export const NIGHT_TICKS = ticksIn(60);
const CIRCLE_TICKS = ticksIn(2);
/** In units of the field a tick. */
const SPEED = { moth: 0.32, bat: 0.18 };
const REACH = { lamp: 5, bat: 3.5 };
/** Lamps hang this far inside the field, and bats come from this far outside it. */
const MARGIN = 6;
const LAMPS_PER_BAT = 3;

interface Night {
  /** `angle` is in whole turns, and `spin` is 1 for clockwise or -1. */
  moth: Point & { angle: number; spin: number };
  lamp: Point;
  bats: Point[];
  score: number;
  ticksLeft: number;
}

export interface MothTypes extends GameTypes {
  state: Night & GameState;
  /** 0 keeps the spin as it is. */
  input: { readonly spin: number };
  event: Point & { readonly type: 'lamp' | 'caught' };
  observation: Night;
}

function start({ seed }: Setup): MothTypes['state'] {
  const moth = { x: FIELD.width / 4, y: FIELD.height / 2, angle: 0, spin: 1 };
  const night = { moth, lamp: { x: FIELD.width / 2, y: moth.y }, bats: [], score: 0, ticksLeft: NIGHT_TICKS };
  return { ...night, random: createRandom(seed), outcome: 'unfinished' };
}

function fly(moth: Night['moth'], spin: number): void {
  if (spin !== 0) moth.spin = spin;
  moth.angle += moth.spin / CIRCLE_TICKS;
  const heading = headingAt(moth.angle);
  moth.x = clamp(moth.x + heading.x * SPEED.moth, 0, FIELD.width);
  moth.y = clamp(moth.y + heading.y * SPEED.moth, 0, FIELD.height);
}

function takeLamp(state: MothTypes['state']): void {
  const inside = (length: number): number => randomBetween(state.random, MARGIN, length - MARGIN);
  state.score += 1;
  state.lamp = { x: inside(FIELD.width), y: inside(FIELD.height) };
  if (state.score % LAMPS_PER_BAT === 0) state.bats.push({ x: -MARGIN, y: inside(FIELD.height) });
}

const observe = ({ random, ...night }: MothTypes['state']): Night => night;

export const moth: Game<MothTypes> = {
  id: 'moth',
  clock: 'ticks',
  modes: [
    { id: 'night', version: 1, players: 1, options: [], ranking: { order: 'highest', unit: 'points' } },
  ],
  inputs: { spin: { min: -1, max: 1 } },
  validate: (content) => refuse('content', 'none', content),
  start,
  step(state, [input], emit) {
    fly(state.moth, input?.spin ?? 0);
    for (const bat of state.bats) bat.x = bat.x > FIELD.width + MARGIN ? -MARGIN : bat.x + SPEED.bat;
    if (distanceBetween(state.moth, state.lamp) < REACH.lamp) {
      emit({ type: 'lamp', ...state.lamp });
      takeLamp(state);
    }
    state.ticksLeft -= 1;
    const hunter = state.bats.find((bat) => distanceBetween(state.moth, bat) < REACH.bat);
    if (hunter) emit({ type: 'caught', ...hunter });
    if (hunter || state.ticksLeft === 0) state.outcome = hunter ? 'lost' : 'won';
  },
  status({ score, outcome }) {
    return { score, result: score, outcome, progress: `Lamp ${score + 1}`, assisted: false, effects: [] };
  },
  observe,
  publish: observe,
};
