import type { GameFiles } from '../cartridge/cartridge.ts';
import { Refusal } from '../engine/refusal.ts';

/** For a game that has no levels or config to edit. */
export const NO_FILES: GameFiles = {
  kinds: [],
  likeness: () => 0,
  read(files): never {
    throw new Refusal(`${files.map(({ name }) => name).join(', ')}: this game reads no levels or config`);
  },
  starters: () => [],
};
