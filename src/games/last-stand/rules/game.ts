import { refuse } from '../../../engine/expect.ts';
import type { Game, GameTypes, Status } from '../../../engine/game.ts';
import { agePowerUps } from '../../../engine/power-ups.ts';
import { workBomb } from './bomb.ts';
import { moveBoss } from './boss.ts';
import { moveBullets } from './bullets.ts';
import { directClassic } from './classic.ts';
import type { Emit, LastStandEvent } from './events.ts';
import { workGun } from './guns.ts';
import { EFFECTS, isStanding, moveHero } from './hero.ts';
import { IDLE, INPUT_RANGES, type LastStandInput } from './input.ts';
import { type Observation, observe } from './observation.ts';
import { directOnslaught } from './onslaught.ts';
import { movePickups } from './pickups.ts';
import { robotGrid } from './robot-grid.ts';
import { moveRobots, removeRobots } from './robots.ts';
import { MODES, startRun } from './start.ts';
import type { Hero, LastStandState } from './state.ts';
import { ageHazards, endanger, moveShots } from './threats.ts';

export interface LastStandTypes extends GameTypes {
  state: LastStandState;
  input: LastStandInput;
  content: never;
  event: LastStandEvent;
  observation: Observation;
  published: Observation;
}

function ageEffects(hero: Hero, emit: Emit): void {
  agePowerUps(EFFECTS, hero, (effect) => {
    if (effect === 'piercing') emit({ type: 'power-end', player: hero.player });
  });
}

function control(state: LastStandState, hero: Hero, input: LastStandInput, emit: Emit): void {
  if (hero.timers.length > 0) ageEffects(hero, emit);
  moveHero(hero, input);
  workGun(state, hero, input.fire === 1, emit);
  workBomb(state, hero, input.bomb === 1, emit);
}

function moveEnemies(state: LastStandState, emit: Emit): void {
  if (state.hazards.length > 0) ageHazards(state, emit);
  if (state.shots.length > 0) moveShots(state);
  moveRobots(state, emit);
  if (state.boss) moveBoss(state, state.boss, emit);
  robotGrid.fill(state);
}

function step(state: LastStandState, inputs: readonly LastStandInput[], emit: Emit): void {
  const formerPeak = state.peakScore;
  state.ticks += 1;
  state.phaseTicks += 1;
  for (const hero of state.heroes)
    if (isStanding(hero)) control(state, hero, inputs[hero.player] ?? IDLE, emit);
  moveEnemies(state, emit);
  // Bullets and pickups come before harm: what is shot or grabbed in the nick of time saves the hero.
  if (state.bullets.length > 0) moveBullets(state, emit);
  if (state.pickups.length > 0) movePickups(state, emit);
  for (const hero of state.heroes) endanger(state, hero, emit);
  removeRobots(state, emit);

  if (!state.heroes.some(isStanding)) {
    state.outcome = 'lost';
    emit({ type: 'lost' });
  } else if (state.mode === 'classic') {
    directClassic(state, formerPeak, emit);
  } else {
    directOnslaught(state, emit);
  }
}

/** Safety shows as the hero's blinking, and is not listed as an effect. */
function status({ mode, score, outcome, level, heroes }: LastStandState): Status {
  const progress = `${mode === 'classic' ? 'Level' : 'Stage'} ${level}`;
  const effects = heroes.flatMap(({ timers }) => timers.filter(({ id }) => id !== 'safety'));
  return { score, result: score, outcome, progress, assisted: false, effects };
}

export const lastStand: Game<LastStandTypes> = {
  id: 'last-stand',
  clock: 'ticks',
  modes: [MODES.classic, MODES.onslaught, MODES.coop],
  inputs: INPUT_RANGES,
  validate: (content) => refuse('content', 'none, as Last Stand has no custom levels', content),
  start: startRun,
  step,
  status,
  observe,
  publish: observe,
};
