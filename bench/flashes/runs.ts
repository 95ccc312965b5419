// The runs that are searched for flashes.
import type { BotName } from '../../src/engine/bot.ts';
import type { Game } from '../../src/engine/game.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { ticksIn } from '../../src/engine/time.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { BotRun } from '../../src/replay/bot-run.ts';
import type { Replay } from '../../src/replay/replay.ts';

const SEED = 3;
const MOST_STEPS = ticksIn(30 * 60);
const SET_SIZE = { columns: 14, rows: 18 };
const WALL_ROWS = 12;

export interface Recipe {
  readonly name: string;
  readonly game: string;
  /** Or else the text of a level file. */
  readonly mode?: string;
  readonly levels?: string;
  readonly bot: BotName;
  /** The events that light up its field, besides the common ones. */
  readonly kinds: readonly string[];
}

/** An LBreakout level whose wall repeats these bricks, with this capsule in each. */
function wallOf(bricks: string, capsule: string): string {
  const grid = (cells: string): string[] =>
    Array.from({ length: SET_SIZE.rows }, (_, row) =>
      ''.padEnd(SET_SIZE.columns, row < WALL_ROWS ? cells : '.'),
    );
  return ['Level:', 'Pentacade', 'Wall', 'Bricks:', ...grid(bricks), 'Bonus:', ...grid(capsule)].join('\n');
}

export const RECIPES: readonly Recipe[] = [
  { name: 'Brick Breaker', game: 'bricks', mode: 'classic', bot: 'expert', kinds: ['ufo-hit', 'ufo-down'] },
  {
    name: 'Brick Breaker, Campaign',
    game: 'bricks',
    mode: 'campaign',
    bot: 'expert',
    kinds: ['explosion', 'lightning', 'descent', 'attack-strike', 'boss-hit', 'boss-down'],
  },
  {
    name: 'Brick Breaker, explosives and darkness',
    game: 'bricks',
    levels: [wallOf('*', '.'), wallOf('hhh*', 'd')].join('\n'),
    bot: 'human',
    kinds: ['explosion', 'power-collect'],
  },
  {
    name: 'Last Stand',
    game: 'last-stand',
    mode: 'onslaught',
    bot: 'expert',
    kinds: ['robot-down', 'hazard-strike', 'boss-alarm', 'boss-hit', 'boss-down', 'boss-explode'],
  },
  {
    name: 'Last Stand, losing',
    game: 'last-stand',
    mode: 'onslaught',
    bot: 'human',
    kinds: ['bomb', 'life-lost'],
  },
  { name: 'Lolo', game: 'lolo', mode: 'sprint', bot: 'expert', kinds: ['explosion', 'lightning'] },
  {
    name: 'Outpost',
    game: 'outpost',
    mode: 'expedition',
    bot: 'expert',
    kinds: ['hurt', 'struck', 'snapped', 'life-lost', 'planet-cleared', 'lift-off'],
  },
  {
    name: 'School is a Maze',
    game: 'maze',
    mode: 'semester',
    bot: 'human',
    kinds: ['footstep', 'caught', 'alerted', 'floor-finished'],
  },
];

export async function record({
  game: id,
  mode,
  levels,
  bot,
}: Recipe): Promise<{ game: Game; replay: Replay }> {
  const listing = CATALOGUE.find((candidate) => candidate.id === id);
  if (!listing) throw new Error(`There is no ${id}`);
  const [game, bots, files] = await Promise.all([listing.rules(), listing.bots(), listing.files()]);
  const choice = levels === undefined ? { mode } : files.read([{ name: 'Walls', text: levels }]);
  const setup = resolveSetup(game, { ...choice, seed: SEED });
  return { game, replay: new BotRun(game, setup, bots, bot).playOn(MOST_STEPS).toReplay() };
}
