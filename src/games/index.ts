// The catalogue. Every part of a game loads on demand, and each host reads only its own table of art.
import type { CanvasArt, CellArt } from '../cartridge/art.ts';
import type { Listing } from '../cartridge/cartridge.ts';
import { AMBER, CORAL, CYAN, GREEN, VIOLET } from '../draw/palette.ts';
import { NO_FILES } from './no-files.ts';

export const CATALOGUE: readonly Listing[] = [
  {
    id: 'bricks',
    name: 'Brick Breaker',
    blurb: 'Smash walls, down the UFO',
    accent: CORAL,
    rules: async () => (await import('./bricks/rules/game.ts')).bricks,
    cartridge: async () => (await import('./bricks/cartridge.ts')).cartridge,
    files: async () => (await import('./bricks/files/index.ts')).files,
    bots: async () => (await import('./bricks/bot/index.ts')).bots,
    blueprints: async () => (await import('./bricks/files/blueprint/index.ts')).blueprints,
  },
  {
    id: 'last-stand',
    name: 'Last Stand',
    blurb: 'Hold off the robot army',
    accent: CYAN,
    rules: async () => (await import('./last-stand/rules/game.ts')).lastStand,
    cartridge: async () => (await import('./last-stand/cartridge.ts')).cartridge,
    files: async () => NO_FILES,
    bots: async () => (await import('./last-stand/bot/index.ts')).bots,
  },
  {
    id: 'lolo',
    name: 'Lolo',
    blurb: 'Link tiles, reach the star',
    accent: VIOLET,
    rules: async () => (await import('./lolo/rules/game.ts')).lolo,
    cartridge: async () => (await import('./lolo/cartridge.ts')).cartridge,
    files: async () => (await import('./lolo/files/index.ts')).files,
    bots: async () => (await import('./lolo/bot/index.ts')).bots,
    blueprints: async () => (await import('./lolo/files/blueprint/index.ts')).blueprints,
  },
  {
    id: 'outpost',
    name: 'Outpost',
    blurb: 'Survive an alien planet',
    accent: GREEN,
    rules: async () => (await import('./outpost/rules/game.ts')).outpost,
    cartridge: async () => (await import('./outpost/cartridge.ts')).cartridge,
    files: async () => NO_FILES,
    bots: async () => (await import('./outpost/bot/index.ts')).bots,
  },
  {
    id: 'maze',
    name: 'School is a Maze',
    blurb: 'Outrun the professors',
    accent: AMBER,
    rules: async () => (await import('./maze/rules/game.ts')).maze,
    cartridge: async () => (await import('./maze/cartridge.ts')).cartridge,
    files: async () => (await import('./maze/files/index.ts')).files,
    bots: async () => (await import('./maze/bot/index.ts')).bots,
    blueprints: async () => (await import('./maze/files/blueprint/index.ts')).blueprints,
  },
];

export const CANVAS_ART: Readonly<Record<string, () => Promise<CanvasArt>>> = {
  bricks: async () => (await import('./bricks/canvas/art.ts')).art,
  'last-stand': async () => (await import('./last-stand/canvas/art.ts')).art,
  lolo: async () => (await import('./lolo/canvas/art.ts')).art,
  outpost: async () => (await import('./outpost/canvas/art.ts')).art,
  maze: async () => (await import('./maze/canvas/art.ts')).art,
};

export const CELL_ART: Readonly<Record<string, () => Promise<CellArt>>> = {
  bricks: async () => (await import('./bricks/cells/art.ts')).art,
  'last-stand': async () => (await import('./last-stand/cells/art.ts')).art,
  lolo: async () => (await import('./lolo/cells/art.ts')).art,
  outpost: async () => (await import('./outpost/cells/art.ts')).art,
  maze: async () => (await import('./maze/cells/art.ts')).art,
};
