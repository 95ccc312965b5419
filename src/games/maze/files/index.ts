import type { Folder, GameFiles, SourceFile } from '../../../cartridge/cartridge.ts';
import type { MazeTypes } from '../rules/game.ts';
import { likeness } from './likeness.ts';
import { readFiles } from './read.ts';
import { STARTER } from './starter.ts';

function discover(folder: Folder): SourceFile[] {
  const file = folder.read(STARTER.name);
  return file ? [file] : [];
}

export const files: GameFiles<MazeTypes> = {
  kinds: ['a maze'],
  likeness,
  read: readFiles,
  starters: () => [STARTER],
  discover,
};
