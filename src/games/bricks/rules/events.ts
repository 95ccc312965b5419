import type { Box, Point } from '../../../engine/geometry.ts';
import type { BrickKind } from './brick-kinds.ts';
import type { Ending, PowerId } from './state.ts';

type Happening<Type extends string, Details = unknown> = Readonly<{ type: Type } & Details>;

/** What struck a brick. */
export type Cause = 'ball' | 'thru' | 'laser' | 'blast';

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

/** A chain resolves in one tick. `depth` counts the explosions that led here, so a view can stagger them. */
interface Chained {
  depth: number;
}

type BallEvent =
  | Happening<'launch', Point>
  | Happening<'wall-bounce', Point & { side: 'left' | 'right' | 'top' }>
  /** `offset` runs from -1 at the paddle's left end to 1 at its right. */
  | Happening<'paddle-bounce', Point & { offset: number }>
  | Happening<'grab', Point>
  | Happening<'deflect', Point>
  /** Any ball, the last or not. */
  | Happening<'ball-lost', Point>;

type BrickEvent =
  /** Damaged, and still standing. */
  | Happening<'brick-hit', Damage>
  /** Struck, and unharmed. */
  | Happening<'brick-clang', BrickBlow>
  | Happening<'brick-break', Damage & Chained>
  /** Follows the `brick-break` of an exploding brick. The bricks that it takes are one deeper. */
  | Happening<'explosion', Point & Chained>
  /** On each of the last seconds before a descent. */
  | Happening<'descent-warning', { seconds: number }>
  | Happening<'descent'>;

type PowerEvent =
  | Happening<'power-drop', Point & { power: PowerId }>
  | Happening<'power-collect', Point & { power: PowerId }>
  /** Its time ran out. */
  | Happening<'power-end', { power: PowerId }>
  /** A volley, from the two cannons at `left` and `right`. */
  | Happening<'fire', { left: number; right: number; y: number }>;

type BossEvent =
  | Happening<'ufo-hit', Point & { health: number; points: number }>
  /** At the UFO's centre. */
  | Happening<'ufo-down', Point>
  | Happening<'shield', { row: number; kind: BrickKind }>
  /** A ball has jumped from above a new shield to below it. */
  | Happening<'ball-thrown', Point & { from: Point }>
  | Happening<'bomb-drop', Point>
  | Happening<'bomb-hit', Point>
  | Happening<'bomb-miss', Point>;

type RunEvent =
  /** At the paddle's centre, before it recentres. */
  | Happening<'life-lost', Point & { lives: number; cause: 'ball' | 'bomb' }>
  | Happening<'level-clear', { level: number }>
  | Happening<'skip'>
  /** For every level but the first, which `start` sets up. */
  | Happening<'level-start', { level: number; isBoss: boolean }>
  | Happening<'won', { ending: Ending }>
  | Happening<'lost', { ending: Ending }>;

export type BricksEvent = BallEvent | BrickEvent | PowerEvent | BossEvent | RunEvent;

export type Emit = (event: BricksEvent) => void;
