import type { GameFiles, SourceFile } from '../../../cartridge/cartridge.ts';
import { lerp } from '../../../engine/geometry.ts';
import type { BricksTypes } from '../rules/game.ts';
import { shareOfOwnKeys } from './config.ts';
import { discover } from './discover.ts';
import { layoutLikeness } from './layout.ts';
import { isConfig, readFiles } from './read.ts';
import { starters } from './starters.ts';

/** Every key of a config is optional, so any JSON might be one. A game that knows its keys outbids this. */
const LEAST_CONFIG_LIKENESS = 0.25;

function likeness(file: SourceFile): number {
  return isConfig(file) ? lerp(LEAST_CONFIG_LIKENESS, 1, shareOfOwnKeys(file) ?? 0) : layoutLikeness(file);
}

export const files: GameFiles<BricksTypes> = {
  kinds: ['a brick layout', 'a Brick Breaker config'],
  likeness,
  read: readFiles,
  starters,
  discover,
};
