import type { View } from '../cartridge/art.ts';
import type { Stage } from '../cartridge/stage.ts';
import type { GameState } from '../engine/game.ts';
import type { Point } from '../engine/geometry.ts';

/** A view that was out of sight for a while goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

interface Showing<Surface> {
  readonly state: GameState;
  readonly view: View<Surface>;
  readonly stopWatching: () => void;
  seconds: number;
}

/** Keeps a view in step with whatever stage it is given, and begins a new one for each new run. */
export class Projector<Surface> {
  private showing: Showing<Surface> | undefined;

  constructor(private readonly createView: () => View<Surface>) {}

  draw(surface: Surface, stage: Stage, prefersCalm: boolean): void {
    const { state, scene, ghost, seconds, blend, isPreview } = stage;
    const reducedMotion = prefersCalm || stage.isHurried;
    const showing = this.showing?.state === state ? this.showing : this.begin(stage);
    const elapsed = Math.min(seconds - showing.seconds, LONGEST_FRAME_SECONDS);
    showing.seconds = seconds;
    showing.view.draw(surface, { state, scene, ghost, seconds, elapsed, blend, reducedMotion, isPreview });
  }

  /** From a place on the surface to the units of the field, once something has been drawn. */
  locate(place: Point): Point | undefined {
    return this.showing?.view.locate(place);
  }

  close(): void {
    this.showing?.stopWatching();
    this.showing = undefined;
  }

  private begin(stage: Stage): Showing<Surface> {
    this.close();
    const { state, seconds } = stage;
    const view = this.createView();
    const stopWatching = stage.watch({
      step(stepped, events): void {
        if (stepped === state) view.step(stepped, events);
      },
    });
    this.showing = { state, view, stopWatching, seconds };
    return this.showing;
  }
}
