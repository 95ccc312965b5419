// Where the chart lies: in a corner behind the student.
import { type Box, contains, type Point, type Size } from '../../../engine/geometry.ts';
import type { Floor, Student } from '../rules/state.ts';
import { TILE } from '../rules/tuning.ts';
import { HEADINGS } from '../rules/ways.ts';
import { chartSizeOf, drawChart } from './chart.ts';
import type { Stage } from './stage.ts';

/** The most of the field's width and height that the map takes. */
const SHARE = 0.28;
/** A jog in a corridor is no change of course: the map changes sides only after a run of so many px. */
const TURN_ABOUT = 5 * TILE;
/** In cells round the map. It gives way before the student is near, and keeps clear of exits and their marker. */
const BERTH = { student: { width: 14, height: 4 }, exit: { width: 5, height: 2 } };

function isWithin({ x, y, width, height }: Box, berth: Size, cell: Point): boolean {
  const wider = { x: x - berth.width, y: y - berth.height };
  return contains({ ...wider, width: width + 2 * berth.width, height: height + 2 * berth.height }, cell);
}

/** A run that is taken up goes on the way that the student faces. A new one heads for the larger part of the floor. */
function likelyCourse({ columns, clockTicks }: Floor, { x, facing }: Student): number {
  const faced = clockTicks > 0 ? HEADINGS[facing].x : 0;
  return faced || (2 * x < columns * TILE ? 1 : -1);
}

/** One floor's. */
export class Minimap {
  /** Across the field: 1 is to the right. `furthest` is how far the student has come that way, in px. */
  private course: { readonly sign: number; readonly furthest: number } | undefined;
  private isLow = false;

  /** `exits` are the cells of those on show, or else of the marker that points to one. */
  draw({ surface, projection }: Stage, floor: Floor, student: Student, exits: readonly Point[]): void {
    const whole = chartSizeOf(floor);
    const width = Math.min(whole.width, Math.floor(surface.width * SHARE));
    const height = Math.min(whole.height, Math.floor(surface.height * SHARE));
    const sides = [0, surface.width - width];
    if (this.followCourse(floor, student) < 0) sides.reverse();
    const rows = [0, surface.height - height];
    if (this.isLow) rows.reverse();
    const isFree = (box: Box): boolean =>
      !isWithin(box, BERTH.student, projection.cellOf(student)) &&
      !exits.some((exit) => isWithin(box, BERTH.exit, exit));
    const box = sides.flatMap((x) => rows.map((y) => ({ x, y, width, height }))).find(isFree);
    if (!box) return;
    this.isLow = box.y > 0;
    drawChart(surface.region(box), floor, student);
  }

  private followCourse(floor: Floor, student: Student): number {
    const { x } = student;
    const { sign, furthest } = this.course ?? { sign: likelyCourse(floor, student), furthest: x };
    const gain = (x - furthest) * sign;
    if (gain <= -TURN_ABOUT) this.course = { sign: -sign, furthest: x };
    else this.course = { sign, furthest: gain > 0 ? x : furthest };
    return this.course.sign;
  }
}
