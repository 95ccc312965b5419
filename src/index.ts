// The package `pentacade`. Whatever is exported here is promised for good, and docs/bots.md describes it.
export type { Bot, GameId, Input, Observation } from './library/games.ts';
export { createGym, type Gym } from './library/gym.ts';
export { verifyReplay } from './library/verify.ts';
