import type { GameFiles, SourceFile } from '../../../cartridge/cartridge.ts';
import type { BricksTypes } from '../rules/game.ts';
import { configLikeness } from './config.ts';
import { discover } from './discover.ts';
import { INSTALLED_FOLDERS } from './installed.ts';
import { layoutLikeness } from './layout.ts';
import { kindOf, readFiles } from './read.ts';
import { starters } from './starters.ts';

function likeness(file: SourceFile): number {
  const kind = kindOf(file);
  if (kind === 'set') return 1;
  return kind === 'config' ? configLikeness(file) : layoutLikeness(file);
}

export const files: GameFiles<BricksTypes> = {
  kinds: ['a brick layout', 'an LBreakout set', 'a Brick Breaker config'],
  likeness,
  read: readFiles,
  starters,
  discover,
  installedFolders: INSTALLED_FOLDERS,
};
