import type { GameTypes, Setup } from './game.ts';
import { createRandom, type Random } from './random.ts';

/** Plays one seat of one run. It knows only what it observes, and the same run always goes the same way. */
export interface Bot<T extends GameTypes = GameTypes> {
  play(observation: T['observation']): T['input'];
}

export interface GameBots<T extends GameTypes = GameTypes> {
  expert(setup: Setup<T['content']>, player: number): Bot<T>;
  /** The expert with a person's reactions: a quarter of a second late, with some slips. It measures difficulty. */
  human(setup: Setup<T['content']>, player: number): Bot<T>;
  random(setup: Setup<T['content']>, player: number): Bot<T>;
}

export type BotName = keyof GameBots;

export const BOT_NAMES: readonly BotName[] = ['expert', 'human', 'random'];

/** The rules draw from stream 0, and each player from one of their own. */
const FIRST_BOT_STREAM = 1;

/** A bot's own random numbers, which never mirror the rules' or another seat's. */
export function diceFor({ seed }: Pick<Setup, 'seed'>, player = 0): Random {
  return createRandom(seed, FIRST_BOT_STREAM + player);
}
