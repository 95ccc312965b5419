import { expectList, expectRecord, refuse } from '../../../engine/expect.ts';
import { Refusal } from '../../../engine/refusal.ts';
import { LAYOUT_TOP_ROW, SERVING_ROWS, shieldRow, WALL_THICKNESS } from './board.ts';
import { CONFIG_TABLE, type Config, type ConfigKey, checkConfig } from './config.ts';
import { checkLayout, columnsOf, countBreakable, depthOf, type Layout } from './layout.ts';
import { BOSS_LEVEL, CLASSIC_LEVELS, type Level } from './levels.ts';
import { CLASSIC_POWERS } from './power-ups.ts';
import { boardOfSet, checkName, checkSet, type LevelSet } from './set.ts';

/** A player's own game. */
export interface Content {
  readonly config: Config;
  /** In place of the built-in levels. Each has something to break. */
  readonly levels?: readonly Layout[];
  /** Of `levels`, where one has a name at all. */
  readonly names?: readonly string[];
  /** Where the boss is fought. */
  readonly arena?: Layout;
  /** In place of the campaign's levels. */
  readonly set?: LevelSet;
}

const MAX_LEVELS = 200;
const PADDLE_SIZES: readonly ConfigKey[] = ['small_paddle_size', 'medium_paddle_size', 'large_paddle_size'];

/** In order. The last is the boss's, where nothing drops or descends. */
export function classicLevelsOf({ config, levels, names, arena }: Content): Level[] {
  const drops = { chance: config.powerup_prob, powers: CLASSIC_POWERS };
  const own = levels?.map((layout, index) => ({ name: names?.[index] || `Layout ${index + 1}`, layout }));
  // A board made for the player's own levels is not refused for the sake of our arena.
  const fallback = fits(config, BOSS_LEVEL.layout) ? BOSS_LEVEL.layout : [];
  const walls = (own ?? CLASSIC_LEVELS).map((level) => ({
    ...level,
    drops,
    descentSeconds: config.drop_interval,
  }));
  return [...walls, { ...BOSS_LEVEL, layout: arena ?? fallback }];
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

export function needAtLeast(config: Config, key: 'width' | 'height', least: number, purpose: string): void {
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

/** A set's board is as wide as its bricks, so it is the paddle or the bricks that must give. */
function checkSetBoard(config: Config): void {
  const room = config.width - 2 * WALL_THICKNESS;
  const purpose = `to fit a set, at a brick_length of ${config.brick_length}`;
  for (const key of PADDLE_SIZES) {
    if (config[key] > room) refuse(key, `a whole number from 1 to ${room} ${purpose}`, config[key]);
  }
}

function checkLevels(value: unknown): Layout[] {
  return expectList('levels', value, { min: 1, max: MAX_LEVELS }).map((rows, index) => {
    const name = `level ${index + 1}`;
    const layout = checkLayout(name, rows);
    if (countBreakable(layout) === 0) refuse(name, 'a brick that can be broken', layout);
    return layout;
  });
}

function checkNames(value: unknown): string[] {
  return expectList('names', value, { min: 1, max: MAX_LEVELS }).map((name) => checkName('names', name));
}

export function validate(value: unknown): Content {
  const keys = ['config', 'levels', 'names', 'arena', 'set'];
  const { config, levels, names, arena, set } = expectRecord('content', value, keys);
  const content: Content = {
    config: checkConfig(config),
    ...(levels !== undefined && { levels: checkLevels(levels) }),
    ...(names !== undefined && { names: checkNames(names) }),
    ...(arena !== undefined && { arena: checkLayout('arena', arena) }),
    ...(set !== undefined && { set: checkSet(set) }),
  };
  if (content.set) {
    const hasLayouts = content.levels ?? content.names ?? content.arena;
    if (hasLayouts) throw new Refusal('an LBreakout set cannot be played with brick layouts');
    checkSetBoard(boardOfSet(content.config));
    return content;
  }
  checkBoard(content.config);
  for (const [index, { layout }] of classicLevelsOf(content).entries()) {
    const isArena = index === (content.levels ?? CLASSIC_LEVELS).length;
    checkFit(content.config, isArena ? 'the arena' : `level ${index + 1}`, layout);
  }
  return content;
}
