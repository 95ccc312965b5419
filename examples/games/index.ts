// The example's entry, just as it goes into the catalogue. The contract tests load it from here.
import type { Listing } from '../../src/cartridge/cartridge.ts';
import { NO_FILES } from '../../src/games/no-files.ts';

export const EXAMPLES: readonly Listing[] = [
  {
    id: 'moth',
    name: 'Moth',
    blurb: 'One button, until dawn',
    accent: 0xff8ad1,
    rules: async () => (await import('./moth/rules/game.ts')).moth,
    cartridge: async () => (await import('./moth/cartridge.ts')).cartridge,
    files: async () => NO_FILES,
    bots: async () => (await import('./moth/bot/index.ts')).bots,
    canvas: async () => (await import('./moth/canvas/art.ts')).art,
    cells: async () => (await import('./moth/cells/art.ts')).art,
  },
];
