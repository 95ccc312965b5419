// The files that the story hands to the arcade.
import { encodeData } from '../../src/cabinet/data/file.ts';
import type { SETTINGS } from '../../src/cabinet/settings.ts';
import { SETTINGS_KEY } from '../../src/cabinet/settings.ts';
import type { BotName } from '../../src/engine/bot.ts';
import { resolveSetup, type SetupRequest } from '../../src/engine/setup.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { encodeReplay } from '../../src/replay/file.ts';
import { playBack } from '../../src/replay/playback.ts';
import { Run } from '../../src/replay/run.ts';
import { ARCADE } from '../../test/frozen/setting.ts';

const SET_ROWS = 18;

/** A maze that Right alone finishes. */
export const DASH = '#######\n#S...E#\n#abc###\n#######\n';

/** None is as it is by default. A new setting does not compile until it is here. */
const EVERY_SETTING: Record<Exclude<keyof typeof SETTINGS.entries, 'player'>, unknown> = {
  musicVolume: 30,
  effectsVolume: 50,
  muted: true,
  bell: true,
  reducedMotion: true,
  previews: false,
  speed: 80,
  sensitivity: 150,
  latching: false,
  server: ARCADE,
  modes: { maze: 'random' },
  options: { 'lolo/objective': { puzzle: 2 } },
  seeds: { 'maze/random': 77 },
  silenced: { 'lolo/illegal-join': true },
  keys: { bricks: { launch: ['KeyJ'] } },
  buttons: { bricks: { launch: 'north' } },
  swapSticks: true,
};

function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export const CONFIG = bytesOf('{ "max_lives": 2 }');
export const LAYOUT = bytesOf('1234\n56.1\n');
export const ORIGINAL_SCORES = bytesOf(
  '{ "regular": [{ "score": 310, "name": "Kim", "grid": [[[1, 4], [2, 1]]] }] }',
);

export function settingsFile(): Uint8Array {
  return encodeData([
    { key: SETTINGS_KEY, bytes: bytesOf(JSON.stringify({ version: 1, data: EVERY_SETTING })) },
  ]);
}

/** Two levels for Brick Breaker. The first is a row of charges along the bottom, which the first ball sets off. */
export function levelSet(): Uint8Array {
  const level = (name: string, bricks: string): string[] => {
    const empty = Array<string>(SET_ROWS).fill('.'.repeat(bricks.length));
    return ['Level:', 'Ada', name, 'Bricks:', ...empty.slice(1), bricks, 'Bonus:', ...empty];
  };
  return bytesOf([...level('Fuse', '**************'), ...level('Garden', 'abcxyz!!defv#E')].join('\n'));
}

export interface Recipe extends SetupRequest {
  readonly game: string;
  readonly bot?: BotName;
  /** Another number makes the random bot play the same setup in another way. */
  readonly hand?: number;
  readonly isLabelledBot?: boolean;
  readonly stepsLeft?: number;
}

/** A run's file. With steps left, it is a save that a host can finish in a moment. */
export async function runFile(recipe: Recipe): Promise<Uint8Array> {
  const { bot = 'random', hand = 0, isLabelledBot = false, stepsLeft = 0 } = recipe;
  const listing = CATALOGUE.find(({ id }) => id === recipe.game);
  if (!listing) throw new Error(`There is no game ${recipe.game}`);
  const [game, bots] = await Promise.all([listing.rules(), listing.bots()]);
  const setup = resolveSetup(game, recipe);
  const player = bots[bot]({ ...setup, seed: hand }, 0);
  const run = new Run(game, setup);
  while (!run.isOver) run.step([player.play(game.observe(run.state))]);
  const replay = playBack(game, run.toReplay(), run.ticks - stepsLeft).toReplay();
  return encodeReplay({ ...replay, bot: isLabelledBot });
}
