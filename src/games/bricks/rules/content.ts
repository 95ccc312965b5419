import { expectList, expectRecord, refuse } from '../../../engine/expect.ts';
import { LAYOUT_TOP_ROW, shieldRow, WALL_THICKNESS } from './board.ts';
import { CONFIG_TABLE, type Config, type ConfigKey, checkConfig } from './config.ts';
import { checkLayout, columnsOf, countBreakable, depthOf, type Layout } from './layout.ts';
import { BOSS_LEVEL, CLASSIC_LEVELS, type Level } from './levels.ts';
import { checkSet, type LevelSet } from './set.ts';

/** A player's own game. */
export interface Content {
  readonly config: Config;
  /** In place of the built-in levels. Each has something to break. */
  readonly levels?: readonly Layout[];
  /** Where the boss is fought. */
  readonly arena?: Layout;
  /** In place of the campaign's levels. */
  readonly set?: LevelSet;
}

const MAX_LEVELS = 200;
/** Empty rows between the lowest brick and the paddle, for the ball to be served in. */
const SERVING_ROWS = 2;
const PADDLE_SIZES: readonly ConfigKey[] = ['small_paddle_size', 'medium_paddle_size', 'large_paddle_size'];

/** The levels of a run in order. The last is the boss's. */
export function levelsOf({ config, levels, arena }: Content): Level[] {
  const own = levels?.map((layout, index) => ({ name: `Layout ${index + 1}`, layout }));
  // A board made for the player's own levels is not refused for the sake of our arena.
  const fallback = fits(config, BOSS_LEVEL.layout) ? BOSS_LEVEL.layout : [];
  return [...(own ?? CLASSIC_LEVELS), { ...BOSS_LEVEL, layout: arena ?? fallback }];
}

function widthFor(config: Config, layout: Layout): number {
  return columnsOf(layout) * config.brick_length + 2 * WALL_THICKNESS;
}

function heightFor(config: Config, lowestRow: number): number {
  return lowestRow + 1 + SERVING_ROWS + config.paddle_bottom_padding;
}

function lowestRowOf(layout: Layout): number {
  return LAYOUT_TOP_ROW + depthOf(layout) - 1;
}

function fits(config: Config, layout: Layout): boolean {
  return config.width >= widthFor(config, layout) && config.height >= heightFor(config, lowestRowOf(layout));
}

function needAtLeast(config: Config, key: 'width' | 'height', least: number, purpose: string): void {
  if (config[key] >= least) return;
  refuse(key, `a whole number from ${least} to ${CONFIG_TABLE[key].max} to fit ${purpose}`, config[key]);
}

/** Refuses a board too small for the layout that goes by `name`, naming the key and its range. */
export function checkFit(config: Config, name: string, layout: Layout): void {
  const across = `${columnsOf(layout)} bricks across, at a brick_length of ${config.brick_length}`;
  needAtLeast(config, 'width', widthFor(config, layout), `${name} (${across})`);
  const down = `${depthOf(layout)} rows, at a paddle_bottom_padding of ${config.paddle_bottom_padding}`;
  needAtLeast(config, 'height', heightFor(config, lowestRowOf(layout)), `${name} (${down})`);
}

/** Refuses a board too small for its paddle or its UFO, naming the key and its range. */
function checkBoard(config: Config): void {
  for (const key of PADDLE_SIZES) {
    needAtLeast(config, 'width', config[key] + 2 * WALL_THICKNESS, `a ${key} of ${config[key]}`);
  }
  const ufo = `the UFO and its shield (at a ufo_padding of ${config.ufo_padding})`;
  needAtLeast(config, 'height', heightFor(config, shieldRow(config)), ufo);
}

function checkLevels(value: unknown): Layout[] {
  return expectList('levels', value, { min: 1, max: MAX_LEVELS }).map((rows, index) => {
    const name = `level ${index + 1}`;
    const layout = checkLayout(name, rows);
    if (countBreakable(layout) === 0) refuse(name, 'a brick that can be broken', layout);
    return layout;
  });
}

export function validate(value: unknown): Content {
  const { config, levels, arena, set } = expectRecord('content', value, ['config', 'levels', 'arena', 'set']);
  const content: Content = {
    config: checkConfig(config),
    ...(levels !== undefined && { levels: checkLevels(levels) }),
    ...(arena !== undefined && { arena: checkLayout('arena', arena) }),
    ...(set !== undefined && { set: checkSet(set) }),
  };
  checkBoard(content.config);
  for (const [index, { layout }] of levelsOf(content).entries()) {
    const isArena = index === (content.levels ?? CLASSIC_LEVELS).length;
    checkFit(content.config, isArena ? 'the arena' : `level ${index + 1}`, layout);
  }
  return content;
}
