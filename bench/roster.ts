// The games, imported outright. The catalogue loads them on demand, and in a single bundle that turns every
// constant of the rules into a variable, which the shipped program's separate parts do not.
import type { Cartridge } from '../src/cartridge/cartridge.ts';
import type { GameBots } from '../src/engine/bot.ts';
import { bots as bricksBots } from '../src/games/bricks/bot/index.ts';
import { cartridge as bricks } from '../src/games/bricks/cartridge.ts';
import { bots as lastStandBots } from '../src/games/last-stand/bot/index.ts';
import { cartridge as lastStand } from '../src/games/last-stand/cartridge.ts';
import { bots as loloBots } from '../src/games/lolo/bot/index.ts';
import { cartridge as lolo } from '../src/games/lolo/cartridge.ts';
import { bots as mazeBots } from '../src/games/maze/bot/index.ts';
import { cartridge as maze } from '../src/games/maze/cartridge.ts';
import { bots as outpostBots } from '../src/games/outpost/bot/index.ts';
import { cartridge as outpost } from '../src/games/outpost/cartridge.ts';

export interface Entrant {
  readonly name: string;
  readonly cartridge: Cartridge;
  readonly bots: GameBots;
}

export const ROSTER: readonly Entrant[] = [
  { name: 'Brick Breaker', cartridge: bricks, bots: bricksBots },
  { name: 'Last Stand', cartridge: lastStand, bots: lastStandBots },
  { name: 'Lolo', cartridge: lolo, bots: loloBots },
  { name: 'Outpost', cartridge: outpost, bots: outpostBots },
  { name: 'The maze', cartridge: maze, bots: mazeBots },
];
