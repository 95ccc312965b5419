import type { Controller } from '../../cartridge/cartridge.ts';
import type { Controls } from '../../cartridge/controls.ts';
import type { Hud } from '../../cartridge/hud.ts';
import { DIRECTIONS, type Direction } from '../../steering/steering.ts';
import { WAY_OF } from './actions.ts';
import type { MazeCartridge } from './cartridge.ts';
import { Errand } from './errand.ts';
import { hudOf } from './hud.ts';
import type { MazeInput } from './rules/input.ts';
import type { MazeState, Student } from './rules/state.ts';
import { NO_WAY, type Way } from './rules/ways.ts';
import { Swipes } from './swipes.ts';

/** A hand that lets go of one key just before it presses the next still means to run on. */
const CHANGEOVER_TICKS = 6;

export class MazeController implements Controller<MazeCartridge> {
  readonly scene = undefined;
  /** The directions that are down or latched, the latest first. */
  private held: Direction[] = [];
  private readonly swipes = new Swipes();
  private swiped: Way | undefined;
  /** Where the mouse has sent the student. */
  private errand: Errand | undefined;
  private wanted: Way | undefined;
  /** The way that the student was running when a turn was asked for, until that turn is taken. */
  private course: Way | undefined;
  private stillTicks = CHANGEOVER_TICKS;

  poll(state: MazeState, controls: Controls): readonly MazeInput[] {
    const { student, phase } = state;
    // The next floor's clock must wait for a move of its own.
    if (phase === 'report') this.letGo(controls);
    this.followKeys(controls);
    this.followPointer(state, controls);
    const [way, second] = this.waysWanted(student);
    this.followCourse(student, way);
    const fallback = way === undefined ? undefined : (second ?? this.course);
    return [{ way: way ?? NO_WAY, fallback: fallback ?? NO_WAY, pencil: Number(controls.pressed('pencil')) }];
  }

  hud(state: MazeState): Hud {
    return hudOf(state);
  }

  private followKeys(controls: Controls): void {
    const down = DIRECTIONS.filter((direction) => controls.hold(direction) !== 'up');
    const fresh = down.filter((direction) => controls.pressed(direction) || !this.held.includes(direction));
    const older = this.held.filter((direction) => down.includes(direction) && !fresh.includes(direction));
    this.held = [...fresh, ...older];
    if (fresh.length === 0 && !controls.pressed('stop')) return;
    this.swiped = undefined;
    this.errand = undefined;
  }

  private followPointer(state: MazeState, controls: Controls): void {
    const { pointer } = controls;
    const gesture = this.swipes.poll(pointer);
    const isClicking = pointer && !pointer.finger && (pointer.pressed || (pointer.down && pointer.moved));
    if (gesture === undefined && !isClicking) return;
    this.letGo(controls);
    if (isClicking) this.errand = new Errand(state, pointer);
    else if (gesture !== 'tap') this.swiped = gesture;
  }

  private waysWanted(student: Student): readonly (Way | undefined)[] {
    if (this.swiped) return [this.swiped];
    return this.errand ? [this.errand.wayFor(student)] : this.held.map((direction) => WAY_OF[direction]);
  }

  private followCourse({ isMoving, facing }: Student, way: Way | undefined): void {
    this.stillTicks = isMoving ? 0 : this.stillTicks + 1;
    if (way !== this.wanted) this.course = this.stillTicks < CHANGEOVER_TICKS ? facing : undefined;
    if ((isMoving && facing === way) || this.errand) this.course = undefined;
    this.wanted = way;
  }

  private letGo(controls: Controls): void {
    for (const direction of DIRECTIONS) controls.unlatch(direction);
    this.swiped = undefined;
    this.errand = undefined;
  }
}
