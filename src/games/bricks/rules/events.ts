import type { Box, Point } from '../../../engine/geometry.ts';
import type { FightEvent } from './bosses/events.ts';
import type { BrickKind } from './brick-kinds.ts';
import type { Ending, PowerId } from './state.ts';

type Happening<Type extends string, Details = unknown> = Readonly<{ type: Type } & Details>;

/** What struck a brick. */
export type Cause = 'ball' | 'thru' | 'laser' | 'blast' | 'lightning';

/** What cost a life. */
export type LifeLoss = 'ball' | 'bomb' | 'overrun';

/** Its `x` and `y` are where the blow landed; for a blast, the brick's centre. */
export interface BrickBlow extends Point {
  box: Box;
  /** What the brick looked like before: a red brick with one hit left is `1`. */
  kind: BrickKind;
  cause: Cause;
}

interface Damage extends BrickBlow {
  points: number;
  /** Damaging hits since a ball last touched the paddle, this one included. */
  streak: number;
}

/** At the brick's centre. */
export interface BrickSight extends Point {
  box: Box;
  /** What it looks like now. */
  kind: BrickKind;
}

/** A chain resolves in one tick. `depth` counts the explosions that led here, so a view can stagger them. */
interface Chained {
  depth: number;
}

type BallEvent =
  | Happening<'launch', Point>
  | Happening<'wall-bounce', Point & { side: 'left' | 'right' | 'top' }>
  /** `offset` runs from -1 at the paddle's left end to 1 at its right. */
  | Happening<'paddle-bounce', Point & { offset: number }>
  | Happening<'floor-bounce', Point>
  /** It has come off at a random angle: from a wild wall, or under Chaos. */
  | Happening<'scatter', Point>
  | Happening<'grab', Point>
  | Happening<'deflect', Point>
  /** Any ball, the last or not. */
  | Happening<'ball-lost', Point>;

type BrickEvent =
  /** Damaged, and still standing. */
  | Happening<'brick-hit', Damage>
  /** Struck, and unharmed. */
  | Happening<'brick-clang', BrickBlow>
  /** A Weak Ball's hit has done nothing. */
  | Happening<'brick-shrug', BrickBlow>
  /** Follows the `brick-hit` of an invisible brick. */
  | Happening<'brick-reveal', BrickSight>
  | Happening<'brick-heal', BrickSight>
  /** Follows the `brick-break` of a seed, whose centre is `from`, once for each new brick. */
  | Happening<'brick-grow', BrickSight & { from: Point }>
  | Happening<'brick-break', Damage & Chained>
  /** Follows the `brick-break` of an exploding brick, or of one that a Blast Ball hit. The bricks that it takes are one deeper. */
  | Happening<'explosion', Point & Chained>
  /** On each of the last seconds before a descent. */
  | Happening<'descent-warning', { seconds: number }>
  | Happening<'descent'>;

type PowerEvent =
  | Happening<'power-drop', Point & { power: PowerId }>
  /** That of a Lucky Dip or a Joker is followed by one for each power that it brings. */
  | Happening<'power-collect', Point & { power: PowerId }>
  /** Follows the `power-collect` of a capsule of points. */
  | Happening<'prize', Point & { points: number }>
  /** A Joker has taken a capsule out of the air here, to collect it or to be rid of it. */
  | Happening<'power-snatch', Point & { power: PowerId; isCollected: boolean }>
  /** Its time ran out, or it was cancelled. */
  | Happening<'power-end', { power: PowerId }>
  /** A volley, from the two cannons at `left` and `right`. */
  | Happening<'fire', { left: number; right: number; y: number }>;

type HelpEvent =
  /** A brick has become `state.mark`. At its centre. */
  | Happening<'lightning-warning', Point & { box: Box }>
  /** It comes down on this point. The brick's `brick-break` follows. */
  | Happening<'lightning', Point>
  /** Enough of a set's level is cleared to move on. */
  | Happening<'may-move-on'>;

type UfoEvent =
  | Happening<'ufo-hit', Point & { health: number; points: number }>
  /** At the UFO's centre. */
  | Happening<'ufo-down', Point>
  | Happening<'shield', { row: number; kind: BrickKind }>
  /** A ball has jumped: from above a new shield to below it, or from far astray to the paddle. */
  | Happening<'ball-thrown', Point & { from: Point }>
  | Happening<'bomb-drop', Point>
  | Happening<'bomb-hit', Point>
  | Happening<'bomb-miss', Point>;

type RunEvent =
  /** At the paddle's centre, before it recentres. */
  | Happening<'life-lost', Point & { lives: number; cause: LifeLoss }>
  /** At the paddle's centre. */
  | Happening<'life-gained', Point & { lives: number }>
  | Happening<'level-clear', { level: number }>
  /** Comes before the `level-clear` of a set's level that was left unfinished, at no cost. */
  | Happening<'move-on'>
  /** Endless has reached this wave, counted from 1. */
  | Happening<'wave', { wave: number }>
  | Happening<'skip'>
  /** For every level but the first, which `start` sets up. */
  | Happening<'level-start', { level: number; isBoss: boolean }>
  | Happening<'won', { ending: Ending }>
  | Happening<'lost', { ending: Ending }>;

export type BricksEvent = BallEvent | BrickEvent | PowerEvent | HelpEvent | UfoEvent | FightEvent | RunEvent;

export type Emit = (event: BricksEvent) => void;
