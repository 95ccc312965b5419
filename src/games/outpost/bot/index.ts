import { diceFor, type GameBots } from '../../../engine/bot.ts';
import type { OutpostTypes } from '../rules/game.ts';
import { createFighter } from './fighter.ts';
import { createRandomBot } from './random.ts';
import { EXPERT, HUMAN, type Skill } from './skills.ts';
import { createWingman } from './wingman.ts';

const COMPANION_SEAT = 1;

function seated(skill: Skill, mayCraft: boolean): GameBots<OutpostTypes>['expert'] {
  return (setup, player) =>
    player === COMPANION_SEAT ? createWingman(skill) : createFighter(skill, mayCraft, diceFor(setup, player));
}

export const bots: GameBots<OutpostTypes> = {
  expert: seated(EXPERT, true),
  human: seated(HUMAN, true),
  random: (setup, player) => createRandomBot(diceFor(setup, player)),
};

/** It spends every drop that it can on itself, and so shows what the laboratory is worth. */
export const expertWithoutCrafting = seated(EXPERT, false);
