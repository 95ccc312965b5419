// Every game's rules and readers. The catalogue loads them on demand; here they are at hand, so no call waits.
import type { GameFiles } from '../cartridge/cartridge.ts';
import { refuse } from '../engine/expect.ts';
import type { Game, GameTypes } from '../engine/game.ts';
import { isKindIn } from '../engine/kinds.ts';
import { files as bricksFiles } from '../games/bricks/files/index.ts';
import { bricks } from '../games/bricks/rules/game.ts';
import { lastStand } from '../games/last-stand/rules/game.ts';
import { likeness as loloLikeness } from '../games/lolo/files/likeness.ts';
import { readFiles as readLoloFiles } from '../games/lolo/files/read.ts';
import { lolo } from '../games/lolo/rules/game.ts';
import { files as mazeFiles } from '../games/maze/files/index.ts';
import { maze } from '../games/maze/rules/game.ts';
import { NO_FILES } from '../games/no-files.ts';
import { outpost } from '../games/outpost/rules/game.ts';
import type { GameId, Games } from './games.ts';

export interface Shelved<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly game: Game<T>;
  readonly files: Pick<GameFiles, 'likeness' | 'read'>;
}

export const SHELF: { readonly [Id in GameId]: Shelved<Games[Id]> } = {
  bricks: { name: 'Brick Breaker', game: bricks, files: bricksFiles },
  'last-stand': { name: 'Last Stand', game: lastStand, files: NO_FILES },
  // Its reader of score files draws pictures, which would bring art into the library.
  lolo: { name: 'Lolo', game: lolo, files: { likeness: loloLikeness, read: readLoloFiles } },
  outpost: { name: 'Outpost', game: outpost, files: NO_FILES },
  maze: { name: 'School is a Maze', game: maze, files: mazeFiles },
};

/** Refuses an id that is no game's. */
export function shelved<Id extends GameId>(id: Id): Shelved<Games[Id]>;
export function shelved(id: string): Shelved;
export function shelved(id: string): Shelved {
  return isKindIn(SHELF, id) ? SHELF[id] : refuse('game', `one of ${Object.keys(SHELF).join(', ')}`, id);
}
