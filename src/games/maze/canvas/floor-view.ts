import { type Camera, pointUnder } from '../../../draw/canvas/camera.ts';
import { progressOf } from '../../../draw/canvas/easing.ts';
import { layersOf } from '../../../draw/canvas/layers.ts';
import { PixelEffects } from '../../../draw/canvas/pixel-effects.ts';
import { ORIGIN, type Surface } from '../../../draw/canvas/sprite.ts';
import { GhostTracker } from '../../../draw/ghost.ts';
import { Motion } from '../../../draw/motion.ts';
import { type Box, lerp, type Point } from '../../../engine/geometry.ts';
import { GHOST_NAME_GAP } from '../look.ts';
import type { MazeEvent } from '../rules/events.ts';
import type { Floor, MazeState } from '../rules/state.ts';
import { TILE } from '../rules/tuning.ts';
import type { Way } from '../rules/ways.ts';
import { drawGhost } from './actors/ghost.ts';
import { drawActors } from './actors/index.ts';
import { drawSigns } from './actors/professor.ts';
import { MazeCamera } from './camera.ts';
import { Darkness } from './darkness.ts';
import { Confetti } from './overlays/confetti.ts';
import { Overlays } from './overlays/index.ts';
import { react, skid } from './reactions.ts';
import { School } from './school/index.ts';
import { drawSenses } from './senses.ts';
import { isAtExit, isNear, type MazeFrame, type Stage, toPixels, toRules } from './stage.ts';

/** The rules stop the student at the edge of the exit, and the view takes the last steps into the doorway. */
const DOORWAY_SECONDS = 0.15;

/** Draws one floor. The next has its own, so that nothing travels there from this one. */
export class FloorView {
  readonly floor: Floor;
  private readonly school: School;
  private readonly follower: MazeCamera;
  private readonly overlays: Overlays;
  private readonly motion = new Motion();
  private readonly effects = new PixelEffects();
  private readonly confetti = new Confetti();
  private readonly darkness = new Darkness();
  private readonly tracker = new GhostTracker(GHOST_NAME_GAP);
  /** The way that the student ran in the last step. */
  private course: Way | undefined;
  private secondsAtExit: number;
  private shown: Box | undefined;
  /** Without the shake, which must not move the pointer. */
  private camera: Camera = { ...ORIGIN, scale: 1 };

  constructor(state: MazeState) {
    this.floor = state.floor;
    this.secondsAtExit = isAtExit(state) ? DOORWAY_SECONDS : 0;
    this.school = new School(state.floor.plan);
    this.follower = new MazeCamera(state.floor);
    this.overlays = new Overlays(state);
  }

  step(state: MazeState, events: readonly MazeEvent[]): void {
    const { student, floor } = state;
    for (const event of events) {
      react(this.effects, event, state);
      this.overlays.react(event);
      if (event.type !== 'floor-finished') continue;
      this.confetti.throw(toPixels(event));
      if (event.isLast && this.shown) this.confetti.fill(this.shown);
    }
    const course = student.isMoving ? student.facing : undefined;
    if (course && this.course && course !== this.course) skid(this.effects, state);
    this.course = course;
    this.motion.record([student, ...floor.professors, ...floor.pencils]);
  }

  /** Takes over the sprites of the frame before, and returns the stage for the frame after. */
  draw(surface: Surface, frame: MazeFrame, previous: Stage | undefined): Stage {
    if (isAtExit(frame.state)) this.secondsAtExit += frame.elapsed;
    const placeOf = (mover: Point): Point => this.placeOf(mover, frame);
    const camera = this.follower.follow(surface, frame, placeOf(frame.state.student));
    this.camera = camera;
    this.effects.advance(frame.elapsed);
    const shaken = this.effects.shake.applyTo(camera, frame);
    const stage = { ...layersOf(surface, frame, { camera, shaken }, previous), frame, placeOf };
    this.shown = stage.shown;

    this.school.draw(surface, shaken);
    drawSenses(stage);
    const ghost = this.tracker.follow(frame, frame.state.student);
    if (ghost) drawGhost(stage, ghost);
    drawActors(stage);
    if (this.floor.plan.isDark) this.darkness.draw(surface, shaken, stage);
    for (const professor of this.floor.professors) {
      if (isNear(stage, placeOf(professor))) drawSigns(stage, professor);
    }
    this.effects.draw(stage);
    if (!frame.isPreview) this.overlays.draw(surface, camera, stage);
    this.confetti.draw(stage, frame.elapsed);
    return stage;
  }

  locate(place: Point): Point {
    return toRules(pointUnder(this.camera, place));
  }

  private placeOf(mover: Point, { state, blend }: MazeFrame): Point {
    if (!isAtExit(state)) return toPixels(this.motion.placeOf(mover, blend));
    if (mover !== state.student) return toPixels(mover);
    const arrived = progressOf(this.secondsAtExit, 0, DOORWAY_SECONDS);
    const towardsMiddle = (px: number): number => lerp(px, (Math.floor(px / TILE) + 0.5) * TILE, arrived);
    return toPixels({ x: towardsMiddle(mover.x), y: towardsMiddle(mover.y) });
  }
}
