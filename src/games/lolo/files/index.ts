import type { Folder, GameFiles, SourceFile } from '../../../cartridge/cartridge.ts';
import type { LoloTypes } from '../rules/game.ts';
import { likeness } from './likeness.ts';
import { readFiles } from './read.ts';
import { readScores } from './scores.ts';
import { GAME_NAME, starters } from './starters.ts';

function discover(folder: Folder): SourceFile[] {
  const file = folder.read(GAME_NAME);
  return file ? [file] : [];
}

export const files: GameFiles<LoloTypes> = {
  kinds: ['a Lolo game'],
  likeness,
  read: readFiles,
  starters,
  readScores,
  discover,
};
