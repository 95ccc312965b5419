import type { GameEvent, GameState } from '../engine/game.ts';
import type { Point } from '../engine/geometry.ts';

export interface StageWatcher {
  /** After every step, a refused turn too. */
  step(state: GameState, events: readonly GameEvent[]): void;
}

/** A run on show: one being played, a replay, or a game playing itself. */
export interface Stage {
  readonly gameId: string;
  /** Another object after a restart, an undo or a seek, which tells a host to begin a new view. */
  readonly state: GameState;
  /** What the controller keeps for the view; nothing when the game plays itself. */
  readonly scene: unknown;
  /** Seconds on show. They stand still in a pause. */
  readonly seconds: number;
  /** How far the clock is from the last step to the next, from 0 to 1. */
  readonly blend: number;
  readonly isPreview: boolean;
  /** Faster than it was played, so that its flashes and sounds would come too thick. */
  readonly isHurried: boolean;
  /** Where a ghost's figure stands at this instant, in a race. */
  readonly ghost: Point | undefined;
  /** Returns the way to stop watching. */
  watch(watcher: StageWatcher): () => void;
}
