import { type Bot, diceFor, type GameBots } from '../../../engine/bot.ts';
import type { Setup } from '../../../engine/game.ts';
import { clamp } from '../../../engine/geometry.ts';
import { chance, type Random, randomBetween, randomInteger } from '../../../engine/random.ts';
import { createDelay, REACTION_TICKS } from '../../../engine/reaction.ts';
import { ticksIn } from '../../../engine/time.ts';
import { centreOf } from '../rules/board.ts';
import type { BricksTypes } from '../rules/game.ts';
import { FULL_MOVE, IDLE } from '../rules/input.ts';
import { Hand } from './hand.ts';
import { Patience } from './patience.ts';
import { Planner } from './planner.ts';

/** A person misjudges by up to this many columns, afresh every so often; a slip is a far larger error. */
const WOBBLE_COLUMNS = 2;
const SLIP_COLUMNS = 9;
const SLIP_CHANCE = 0.08;
const JUDGEMENT_TICKS = ticksIn(0.6);

/** The chance each tick that the random bot changes its mind. */
const WHIM_CHANCE = 0.08;

function expert(): Bot<BricksTypes> {
  const planner = new Planner({
    lateTicks: 0,
    daring: 0.8,
    berth: 0.4,
    readsRebounds: true,
    aimsLasers: true,
  });
  const hand = new Hand();
  const patience = new Patience();
  return {
    play(view) {
      patience.watch(view);
      const input = hand.reachFor(view, planner.stance(view, hand.move, patience.whim));
      return { ...input, skip: Number(patience.movesOn(view)) };
    },
  };
}

function misjudge(random: Random): number {
  const most = chance(random, SLIP_CHANCE) ? SLIP_COLUMNS : WOBBLE_COLUMNS;
  return randomBetween(random, -most, most);
}

function human(setup: Setup): Bot<BricksTypes> {
  const random = diceFor(setup);
  const planner = new Planner({
    lateTicks: REACTION_TICKS,
    daring: 0.55,
    berth: 2,
    readsRebounds: false,
    aimsLasers: false,
  });
  const hand = new Hand();
  const patience = new Patience();
  const late = createDelay<number | undefined>(REACTION_TICKS, undefined);
  let ticks = 0;
  let error = 0;
  return {
    play(view) {
      if (ticks++ % JUDGEMENT_TICKS === 0) error = misjudge(random);
      patience.watch(view);
      // A mark on the ground is in plain sight, so there are no slips onto it.
      const miss = view.boss?.attacks.length ? clamp(error, -WOBBLE_COLUMNS, WOBBLE_COLUMNS) : error;
      const isPlaying = view.phase === 'playing';
      const stance = late(isPlaying ? planner.stance(view, hand.move, patience.whim) + miss : undefined);
      const input = hand.reachFor(view, stance ?? centreOf(view.paddle).x);
      return { ...input, skip: Number(patience.movesOn(view)) };
    },
  };
}

/** It never skips, which would win the game in three presses. */
function random(setup: Setup): Bot<BricksTypes> {
  const dice = diceFor(setup);
  let input = IDLE;
  return {
    play() {
      if (chance(dice, WHIM_CHANCE)) {
        const move = randomInteger(dice, -FULL_MOVE, FULL_MOVE);
        input = { ...IDLE, move, launch: randomInteger(dice, 0, 1), fire: randomInteger(dice, 0, 1) };
      }
      return input;
    },
  };
}

export const bots: GameBots<BricksTypes> = { expert, human, random };
