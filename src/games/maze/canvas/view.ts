import type { CanvasSurface, View } from '../../../cartridge/art.ts';
import { progressOf } from '../../../draw/canvas/easing.ts';
import { Fade } from '../../../draw/canvas/fade.ts';
import { INK } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { MazeCartridge } from '../cartridge.ts';
import type { MazeEvent } from '../rules/events.ts';
import type { MazeState } from '../rules/state.ts';
import { REPORT_TICKS } from '../rules/tuning.ts';
import { FloorView } from './floor-view.ts';
import type { MazeFrame, Stage } from './stage.ts';

const FADE_SECONDS = 0.3;

/** Shows floor after floor. The stairs between two are climbed in the dark. */
export class MazeView implements View<CanvasSurface, MazeCartridge> {
  private readonly fade = new Fade();
  private current: FloorView | undefined;
  /** Kept for its stampers' sprites. */
  private stage: Stage | undefined;
  private secondsSinceStairs = FADE_SECONDS;

  step(state: MazeState, events: readonly MazeEvent[]): void {
    if (events.some(({ type }) => type === 'floor-started')) this.secondsSinceStairs = 0;
    this.viewOf(state).step(state, events);
  }

  draw(surface: CanvasSurface, frame: MazeFrame): void {
    const { phase, phaseTicks } = frame.state;
    this.stage = this.viewOf(frame.state).draw(surface, frame, this.stage);
    this.secondsSinceStairs += frame.elapsed;
    const leaving = phase === 'report' ? progressOf(REPORT_TICKS - phaseTicks, ticksIn(FADE_SECONDS), 0) : 0;
    const arriving = progressOf(this.secondsSinceStairs, FADE_SECONDS, 0);
    this.stage.field.wash(INK, this.fade.darkness(Math.max(leaving, arriving)));
  }

  locate(place: Point): Point {
    return this.current?.locate(place) ?? place;
  }

  private viewOf(state: MazeState): FloorView {
    if (this.current?.floor !== state.floor) this.current = new FloorView(state);
    return this.current;
  }
}
