// Places are in board cells. Bricks, the paddle and the UFO are boxes, placed by their top left corner;
// all else is placed by its centre. A thing stays the same object for as long as it is in play.
import type { GameState } from '../../../engine/game.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import type { Timer } from '../../../engine/power-ups.ts';
import type { BrickKind } from './brick-kinds.ts';
import type { Config } from './config.ts';
import type { Level } from './levels.ts';

/** The letter on a power-up's capsule. */
export type PowerId = 'E' | 'S' | 'M' | 'F' | 'T' | 'G' | 'L';

/** One row high, on whole cells. A shield's end bricks may be cut short by the side walls. */
export interface Brick extends Box {
  readonly column: number;
  /** What it was laid as, or what a rainbow brick was fixed as. */
  kind: BrickKind;
  /** Hits left. */
  strength: number;
}

/** All the bricks, on a grid that reaches from one side wall to the other. */
export interface Wall {
  /** Where the grid's first column begins, which may be behind the side wall. */
  readonly left: number;
  /** By board row, down to the paddle's, then by column of the grid. */
  readonly rows: (Brick | null)[][];
  /** How many bricks must still be broken. */
  breakable: number;
}

export interface Ball extends Point {
  /** Its heading as it looks, a row counting as two columns. The two make a length of 1. */
  dx: number;
  dy: number;
  /** Where the paddle holds it, from -1 at the left end to 1 at the right; null in flight. */
  grip: number | null;
  /** Since it last touched the paddle or did damage. */
  idleTicks: number;
}

/** A falling power-up. */
export interface Capsule extends Point {
  readonly power: PowerId;
  /** In cells a tick. */
  vx: number;
  vy: number;
}

export interface Ufo extends Box {
  /** Out of `config.ufo_lives`. */
  health: number;
  /** Until the next bomb. It stands still while a ball waits to be served. */
  bombTicks: number;
}

/** `serving`: a new ball waits on the paddle. `cleared`: the beat between a level and the next. */
export type Phase = 'serving' | 'playing' | 'cleared';

/** Why a run ended. */
export type Ending = 'ufo-down' | 'skipped' | 'no-lives' | 'overrun';

export interface BricksState extends GameState {
  readonly config: Config;
  /** The last is the boss's. */
  readonly levels: readonly Level[];
  /** An index into `levels`. */
  level: number;
  phase: Phase;
  ending: Ending | null;
  ticks: number;
  score: number;
  lives: number;
  hasSkipped: boolean;

  wall: Wall;
  readonly paddle: Box;
  balls: Ball[];
  capsules: Capsule[];
  /** Laser shots, by their tips. */
  bolts: Point[];
  /** Only on the last level. */
  ufo: Ufo | null;
  bombs: Point[];
  timers: Timer<PowerId>[];

  /** What the rally so far multiplies the balls' speed by. */
  pace: number;
  /** Hits that did damage since a ball last touched the paddle. */
  streak: number;
  /** Whether this level has had its first launch, which starts the descent. */
  hasLaunched: boolean;
  /** Until the bricks next come down. */
  descentTicks: number;
  /** Until the lasers can fire again. */
  reloadTicks: number;
  /** Until a cleared level gives way to the next. */
  pauseTicks: number;
}
