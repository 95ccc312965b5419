// Places are in board cells. Bricks, the paddle and the UFO are boxes, placed by their top left corner;
// all else is placed by its centre. A thing stays the same object for as long as it is in play.
import type { GameState } from '../../../engine/game.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import type { Timer } from '../../../engine/power-ups.ts';
import type { Boss } from './bosses/state.ts';
import type { BrickKind } from './brick-kinds.ts';
import type { Config } from './config.ts';
import type { Feed } from './endless/index.ts';
import type { Level } from './levels.ts';

/** Classic's power-ups go by the letters on their capsules. */
export type TimedPowerId =
  | ('E' | 'S' | 'F' | 'T' | 'G' | 'L')
  | ('slow' | 'floor' | 'blast' | 'magnet-good' | 'gold')
  | ('frozen' | 'dark' | 'chaos' | 'magnet-bad' | 'ghost' | 'weak');

export type PowerId =
  | TimedPowerId
  | ('M' | 'ball' | 'life' | 'joker' | 'random' | 'time' | 'cancel')
  | `points-${200 | 500 | 1000 | 2000 | 5000 | 10000}`;

/** How a run proceeds: as its mode does, or as Campaign does with a set for its levels. */
export type ModeId = 'classic' | 'campaign' | 'set' | 'endless';

/** One row high, on whole cells. A shield's end bricks may be cut short by the side walls. */
export interface Brick extends Box {
  readonly column: number;
  /** What it was laid as, or what a rainbow or invisible brick became. */
  kind: BrickKind;
  /** Hits left. */
  strength: number;
  /** What it drops when it is destroyed. */
  bonus: PowerId | null;
  /** For a brick that heals: the wall's age at which it next does. */
  healsAt: number;
}

/** All the bricks, on a grid that reaches from one side wall to the other. */
export interface Wall {
  /** Where the grid's first column begins, which may be behind the side wall. */
  readonly left: number;
  /** By board row, down to the paddle's, then by column of the grid. */
  readonly rows: (Brick | null)[][];
  /** How many bricks must still be broken. */
  breakable: number;
  /** How many such bricks it has ever had. */
  laid: number;
  /** The row under its lowest brick. */
  depth: number;
  /** How many rows it has come down. */
  descents: number;
  /** Counts every change to its bricks, so that what is made from them can be kept until the next. */
  edits: number;
  /** In ticks, from the level's first launch. */
  age: number;
  /** No brick heals before this age. Null while none is hurt. */
  healsAt: number | null;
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

/** The brick that lightning is about to strike, to help a level along. */
export interface Mark extends Box {
  readonly column: number;
  ticksLeft: number;
  readonly ticksTotal: number;
}

/** `serving`: a new ball waits on the paddle. `cleared`: the beat between a level and the next. */
export type Phase = 'serving' | 'playing' | 'cleared';

/** Why a run ended. */
export type Ending = 'ufo-down' | 'completed' | 'skipped' | 'no-lives' | 'overrun';

export interface BricksState extends GameState {
  readonly mode: ModeId;
  readonly config: Config;
  /** Classic's last is the UFO's. Endless has one. */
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
  /** Only on Classic's last level. */
  ufo: Ufo | null;
  bombs: Point[];
  /** Only on a campaign's boss stages. */
  boss: Boss | null;
  timers: Timer<PowerId>[];
  /** Which of the timers are running, so that no tick has to search them. */
  readonly active: Record<TimedPowerId, boolean>;
  mark: Mark | null;
  /** Where Endless's rows come from. */
  readonly feed: Feed | null;

  /** What the level multiplies the balls' speed by. */
  speed: number;
  /** What the rally so far multiplies the balls' speed by. */
  pace: number;
  /** Hits that did damage since a ball last touched the paddle. */
  streak: number;
  /** Whether this level has had its first launch, which starts the descent. */
  hasLaunched: boolean;
  /** Whether enough of a set's level is cleared for a skip to cost nothing. */
  canMoveOn: boolean;
  /** Until the bricks next come down. */
  descentTicks: number;
  /** What that count began at; 0 where bricks do not descend. */
  descentTotal: number;
  /** Of flight since a brick last took lasting damage. */
  quietTicks: number;
  /** Of flight since then, or since a ball last touched the paddle. */
  awayTicks: number;
  /** Since the paddle last moved. */
  stillTicks: number;
  /** Until the lasers can fire again. */
  reloadTicks: number;
  /** Until a cleared level gives way to the next. */
  pauseTicks: number;
}
