import { expectInteger, expectNumber, expectRecord } from '../../../engine/expect.ts';
import type { Range } from '../../../engine/game.ts';

interface ConfigRow extends Range {
  readonly default: number;
  readonly isWhole: boolean;
  readonly meaning: string;
}

function whole(value: number, min: number, max: number, meaning: string): ConfigRow {
  return { default: value, min, max, isWhole: true, meaning };
}

function real(value: number, min: number, max: number, meaning: string): ConfigRow {
  return { default: value, min, max, isWhole: false, meaning };
}

/** Every tunable number of the game. The keys are spelled as they are in players' files. */
export const CONFIG_TABLE = {
  height: whole(24, 16, 100, 'Rows of the board, the top wall included'),
  width: whole(72, 30, 240, 'Columns of the board, both walls included'),
  brick_length: whole(5, 2, 16, 'Columns of a brick'),
  max_lives: whole(5, 1, 99, 'Lives at the start, carried across levels'),
  drop_interval: real(30, 1, 3600, 'Seconds between descents of the bricks'),
  level_pause: real(1.5, 0, 10, 'Seconds between a cleared level and the next'),
  rainbow_interval: real(0.4, 0.1, 10, 'Seconds for which a rainbow brick shows each strength'),

  small_paddle_size: whole(7, 1, 100, 'Columns of a shrunk paddle'),
  medium_paddle_size: whole(11, 1, 100, 'Columns of the paddle'),
  large_paddle_size: whole(15, 1, 100, 'Columns of an expanded paddle'),
  paddle_bottom_padding: whole(2, 1, 20, "The paddle's row is the height minus this"),
  paddle_speed: real(4, 1, 20, 'Columns a key tap; a held key moves 15 times that a second'),

  ball_speed: real(34, 5, 300, 'Columns a second at a launch, a row counting as two columns'),
  ball_speedup: real(0.02, 0, 1, 'Share of that speed gained at each bounce off the paddle'),
  ball_top_multiplier: real(1.4, 1, 3, 'The most that those gains multiply the speed by'),
  deflect_delay: real(10, 1, 60, 'Seconds without paddle or damage before a ball is deflected'),
  max_balls: whole(64, 1, 64, 'The most balls in play'),

  powerup_prob: real(0.5, 0, 1, 'Chance that a destroyed brick drops a power-up'),
  powerup_duration: real(15, 0.1, 3600, 'Seconds that a power-up lasts'),
  powerup_toss: real(4, 0, 20, 'Rows a second at which a power-up leaves its brick, upwards'),
  powerup_gravity: real(8, 1, 100, 'Rows a second that a falling power-up gains each second'),
  fast_ball_multiplier: real(1.5, 1, 5, 'How many times as fast a Fast Ball is'),
  fire_delay: real(0.5, 0.05, 60, 'Seconds between laser volleys'),
  laser_speed: real(36, 5, 300, 'Rows a second that a laser bolt climbs'),

  ufo_padding: whole(2, 1, 40, "The UFO's top row"),
  ufo_lives: whole(20, 1, 999, "The UFO's health"),
  ufo_def_1: whole(15, 0, 999, 'Health at which the UFO lays its green shield; 0 for never'),
  ufo_def_2: whole(5, 0, 999, 'Health at which the UFO lays its red shield; 0 for never'),
  ufo_speed: real(6, 0, 120, 'Columns a second at which the UFO follows the paddle'),
  bomb_interval: real(2, 0.1, 3600, 'Seconds between bombs'),
  bomb_speed: real(10, 1, 100, 'Rows a second that a bomb falls'),
} satisfies Record<string, ConfigRow>;

export type ConfigKey = keyof typeof CONFIG_TABLE;
export type Config = Readonly<Record<ConfigKey, number>>;

export function isConfigKey(key: string): key is ConfigKey {
  return Object.hasOwn(CONFIG_TABLE, key);
}

export const CONFIG_KEYS: readonly ConfigKey[] = Object.keys(CONFIG_TABLE).filter(isConfigKey);

function buildConfig(read: (key: ConfigKey) => number): Config {
  // `fromEntries` forgets its keys, and these are all of them.
  return Object.fromEntries(CONFIG_KEYS.map((key) => [key, read(key)])) as Config;
}

export const DEFAULT_CONFIG = buildConfig((key) => CONFIG_TABLE[key].default);

/** Refuses a bad value, naming the key and its range. */
export function checkConfigValue(key: ConfigKey, value: unknown): number {
  const row = CONFIG_TABLE[key];
  return row.isWhole ? expectInteger(key, value, row) : expectNumber(key, value, row);
}

/** Every key must be there, so that a replay does not depend on the defaults of its day. */
export function checkConfig(value: unknown): Config {
  const given = expectRecord('config', value, CONFIG_KEYS);
  return buildConfig((key) => checkConfigValue(key, given[key]));
}
