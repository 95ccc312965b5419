import type { Stage, StageWatcher } from '../cartridge/stage.ts';
import type { GameState } from '../engine/game.ts';
import type { Point } from '../engine/geometry.ts';
import { ticksIn } from '../engine/time.ts';
import type { Run } from '../replay/run.ts';
import { TickClock } from './clock.ts';

/** How long each move of a turn-based game stays on show when nobody is playing it. */
export const TICKS_PER_SHOWN_TURN = ticksIn(0.9);

/** A run that goes on in real time. What happens in each tick is up to the subclass. */
export abstract class LiveStage implements Stage {
  abstract readonly run: Pick<Run, 'game' | 'state' | 'events'>;
  abstract readonly scene: unknown;
  abstract readonly isPreview: boolean;
  private readonly clock = new TickClock();
  private readonly watchers = new Set<StageWatcher>();
  private hasStepped = false;

  get gameId(): string {
    return this.run.game.id;
  }

  get state(): GameState {
    return this.run.state;
  }

  get seconds(): number {
    return this.clock.seconds;
  }

  /** Where the last tick brought no step, there is nothing to move between. */
  get blend(): number {
    return this.hasStepped ? this.clock.blend : 1;
  }

  get isHurried(): boolean {
    return false;
  }

  get ghost(): Point | undefined {
    return undefined;
  }

  watch(watcher: StageWatcher): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  advance(seconds: number): void {
    for (let due = this.clock.advance(seconds); due > 0; due--) {
      this.hasStepped = false;
      this.tick();
    }
  }

  protected abstract tick(): void;

  protected announceStep(): void {
    this.hasStepped = true;
    for (const watcher of this.watchers) watcher.step(this.run.state, this.run.events);
  }
}
