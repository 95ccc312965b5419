import type { Frame, View } from '../../../cartridge/art.ts';
import { drawEdgeMarker, type Marker } from '../../../draw/cells/edge-marker.ts';
import { FollowCamera } from '../../../draw/cells/follow-camera.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { GhostTracker } from '../../../draw/ghost.ts';
import { GREEN, INK } from '../../../draw/palette.ts';
import { clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { distanceBetween } from '../../../engine/heading.ts';
import type { MazeCartridge } from '../cartridge.ts';
import { GHOST_NAME_GAP } from '../look.ts';
import type { MazeEvent } from '../rules/events.ts';
import type { Floor, MazeState, Student } from '../rules/state.ts';
import { TILE } from '../rules/tuning.ts';
import { drawBanner } from './banners.ts';
import { Effects } from './effects.ts';
import { drawField } from './field.ts';
import { Minimap } from './minimap.ts';
import { drawStudent } from './people.ts';
import { dotsOf, Projection, pitchFor } from './projection.ts';
import { drawReportCard } from './report-card.ts';
import { School } from './school/school.ts';
import { drawSpeech } from './speech.ts';
import { isShown, type Stage } from './stage.ts';

/** In tiles from the student. The camera always shows this much, and rests while it can. */
const LEAST_AHEAD: Size = { width: 9, height: 6 };
/** In dots. A lobby card shows little more than the student. */
const LEAST_SLACK = 1;
const EXIT_MARKER: Marker = { label: 'EXIT', ink: INK, paper: GREEN };

/** The cell of the nearest exit, while none is on show. */
function exitBeyond(stage: Stage, { floor, student }: MazeState): Point | undefined {
  if (floor.exits.some((exit) => isShown(stage, exit))) return undefined;
  const [nearest] = floor.exits.toSorted((a, b) => distanceBetween(a, student) - distanceBetween(b, student));
  return nearest && stage.projection.cellOf(nearest);
}

function onEdge({ width, height }: Size, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export class MazeView implements View<CellSurface, MazeCartridge> {
  private readonly camera = new FollowCamera();
  private readonly tracker = new GhostTracker(GHOST_NAME_GAP);
  private minimap = new Minimap();
  private effects = new Effects();
  private school: School | undefined;
  private projection: Projection | undefined;

  step(state: MazeState, events: readonly MazeEvent[]): void {
    for (const event of events) {
      if (event.type === 'floor-started') this.effects = new Effects();
      this.effects.react(state, event);
    }
  }

  draw(surface: CellSurface, frame: Frame<MazeCartridge>): void {
    const { state, seconds, reducedMotion, isPreview } = frame;
    const school = this.schoolOf(state.floor, surface);
    const { projection, student } = this.follow(school, state.student, dotsOf(surface));
    const stage = { surface, projection, seconds, reducedMotion };
    this.effects.advance(frame.elapsed);

    drawField(stage, school, state.floor, { student, ghost: this.tracker.follow(frame, student) });
    this.effects.draw(stage, 'sparks');
    if (!isPreview) this.drawGuides(stage, school, state);
    drawStudent(stage, student);
    const report = state.reports.at(-1);
    if (!isPreview && state.phase === 'report' && report) drawReportCard(surface, report);
  }

  locate(cell: Point): Point {
    return this.projection?.locate(cell) ?? cell;
  }

  private drawGuides(stage: Stage, { extent }: School, state: MazeState): void {
    const { surface, projection } = stage;
    const { floor, student, phase } = state;
    const view = dotsOf(surface);
    const isLarger = extent.width > view.width || extent.height > view.height;
    const beyond = exitBeyond(stage, state);
    const exits = beyond ? [onEdge(surface, beyond)] : floor.exits.map((exit) => projection.cellOf(exit));
    if (isLarger && phase !== 'finished') this.minimap.draw(stage, floor, student, exits);
    if (beyond) drawEdgeMarker(surface, beyond, EXIT_MARKER);
    this.effects.draw(stage, 'words');
    drawSpeech(stage, state);
    drawBanner(stage, state);
  }

  /** Moves the camera, and says where to draw the student. */
  private follow(
    { pitch, extent }: School,
    student: Student,
    view: Size,
  ): { projection: Projection; student: Student } {
    const box = new Projection(pitch).boxAround(student);
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const slackIn = (dots: number, tiles: number): number =>
      Math.max(LEAST_SLACK, (dots >> 1) - tiles * pitch);
    const { window, target } = this.camera.follow({
      target: middle,
      view,
      world: extent,
      slack: {
        width: slackIn(view.width, LEAST_AHEAD.width),
        height: slackIn(view.height, LEAST_AHEAD.height),
      },
    });
    this.projection = new Projection(pitch, window);
    // Up and down, the student goes by whole rows as the camera does, and needs no holding back.
    const x = student.x + ((target.x - middle.x) * TILE) / pitch;
    return { projection: this.projection, student: { ...student, x } };
  }

  private schoolOf({ plan, columns, rows }: Floor, surface: CellSurface): School {
    const { capabilities } = surface;
    const pitch = pitchFor(surface, { width: columns, height: rows });
    if (
      this.school?.plan !== plan ||
      this.school.pitch !== pitch ||
      this.school.capabilities !== capabilities
    ) {
      this.school = new School(plan, pitch, capabilities);
      this.minimap = new Minimap();
      this.camera.cut();
    }
    return this.school;
  }
}
