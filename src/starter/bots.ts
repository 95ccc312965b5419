import { type Bot, diceFor, type GameBots } from '../engine/bot.ts';
import type { Game, GameTypes, Input, Setup } from '../engine/game.ts';
import { chance, randomInteger } from '../engine/random.ts';
import { createDelay, REACTION_TICKS } from '../engine/reaction.ts';

/** The chance each tick that the random bot changes its mind. */
const WHIM_CHANCE = 0.08;

/** All three bots of a real-time game, from the one choice that its expert makes each tick. */
export function starterBots<T extends GameTypes>(game: Game<T>, play: Bot<T>['play']): GameBots {
  const ranges = Object.entries(game.inputs);
  const idle: Input = Object.fromEntries(ranges.map(([id]) => [id, 0]));

  function human(): Bot<T> {
    const late = createDelay(REACTION_TICKS, idle);
    return { play: (observation) => late(play(observation)) };
  }

  function random(setup: Setup, player: number): Bot {
    const dice = diceFor(setup, player);
    let input = idle;
    return {
      play() {
        if (!chance(dice, WHIM_CHANCE)) return input;
        input = Object.fromEntries(ranges.map(([id, { min, max }]) => [id, randomInteger(dice, min, max)]));
        return input;
      },
    };
  }

  return { expert: () => ({ play }), human, random };
}
