import type { GameFiles, SourceFile } from '../../../cartridge/cartridge.ts';
import type { BricksTypes } from '../rules/game.ts';
import { configLikeness } from './config.ts';
import { discover } from './discover.ts';
import { layoutLikeness } from './layout.ts';
import { isConfig, readFiles } from './read.ts';
import { starters } from './starters.ts';

function likeness(file: SourceFile): number {
  return isConfig(file) ? configLikeness(file) : layoutLikeness(file);
}

export const files: GameFiles<BricksTypes> = {
  kinds: ['a brick layout', 'a Brick Breaker config'],
  likeness,
  read: readFiles,
  starters,
  discover,
};
