import { stepOf } from '../../../../draw/cells/animation.ts';
import type { Capabilities } from '../../../../draw/cells/capabilities.ts';
import { DOTS_PER_CELL, drawSprite, fillDots } from '../../../../draw/cells/dots.ts';
import { CellBuffer, type CellSurface } from '../../../../draw/cells/surface.ts';
import { shade } from '../../../../draw/colour.ts';
import { INK, TEXT } from '../../../../draw/palette.ts';
import type { Point, Size } from '../../../../engine/geometry.ts';
import { createRandom, randomBetween } from '../../../../engine/random.ts';
import { columnsOf, isInRoom, LETTERS, letterAt, type Plan } from '../../rules/plans/plan.ts';
import { extentOf, type Pitch, wayBox } from '../projection.ts';
import { PAINTS } from '../sprites/paints.ts';
import { lookOf } from './fewer-colours.ts';
import type { Look } from './looks.ts';

/** In tiles: the stretch of wall that a fitting takes, and from the start of one to that of the next. */
const FITTING = { length: 3, spacing: 6 };
/** The share of such stretches that are left bare. */
const BARE_SHARE = 0.2;
const JOINT_SHADE = 0.3;
/** Without colour, people and things are solid, and would be lost against a solid wall. */
const SHADED_WALL = { unicode: '▒', ascii: '#' };

/** A floor's walls and furniture, painted once and then shown a window at a time. */
export class School {
  /** In dots. */
  readonly extent: Size;
  readonly look: Look;
  private readonly sheet: CellBuffer;
  private readonly random = createRandom(0);

  constructor(
    readonly plan: Plan,
    readonly pitch: Pitch,
    readonly capabilities: Capabilities,
  ) {
    this.look = lookOf(plan.look, capabilities);
    this.extent = extentOf(pitch, { width: columnsOf(plan), height: plan.rows.length });
    this.sheet = new CellBuffer(this.extent.width, this.extent.height / DOTS_PER_CELL);
    const surface = this.sheet.surface();
    surface.clear(this.look.top);
    fillDots(surface, { x: 0, y: this.extent.height - this.faceDots, ...this.extent }, this.look.face);
    this.forEachWay((column, row) => this.paintFace(surface, column, row));
    for (let row = 1; row < plan.rows.length; row++) this.hangFittings(surface, row);
    this.forEachWay((column, row) => this.paintFloor(surface, column, row));
    this.forEachWay((column, row) => this.paintFurniture(surface, column, row));
  }

  /** `corner` is the dot of the school at the surface's top left. */
  draw(surface: CellSurface, corner: Point): void {
    const { chars, inks, papers } = this.sheet;
    const { colours, isUnicode } = this.capabilities;
    const shaded = isUnicode ? SHADED_WALL.unicode : SHADED_WALL.ascii;
    for (let y = 0; y < surface.height; y++) {
      for (let x = 0; x < surface.width; x++) {
        const index = this.indexOf(corner, x, y);
        if (colours === 'none' && this.groundAt(corner, x, y) === 'wall')
          surface.put(x, y, shaded, TEXT, INK);
        else surface.put(x, y, chars[index] ?? ' ', inks[index] ?? TEXT, papers[index] ?? INK);
      }
    }
  }

  /** What a cell of a surface shows. A cell that is half wall is wall. */
  groundAt(corner: Point, x: number, y: number): 'floor' | 'wall' | 'outside' {
    const index = this.indexOf(corner, x, y);
    const paper = this.sheet.papers[index];
    if (paper === undefined) return 'outside';
    const isFloor = paper === this.look.corridor || paper === this.look.room;
    return isFloor && this.sheet.chars[index] === ' ' ? 'floor' : 'wall';
  }

  /** The lower half of a wall is its face. */
  private get faceDots(): number {
    return (this.pitch - 1) / 2;
  }

  private indexOf(corner: Point, x: number, y: number): number {
    const { width, height } = this.sheet;
    const [column, row] = [x + corner.x, y + corner.y / DOTS_PER_CELL];
    return column < 0 || column >= width || row < 0 || row >= height
      ? this.sheet.chars.length
      : row * width + column;
  }

  private isWall(column: number, row: number): boolean {
    return letterAt(this.plan, column, row) === LETTERS.wall;
  }

  private forEachWay(paint: (column: number, row: number) => void): void {
    for (let row = 0; row < this.plan.rows.length; row++) {
      for (let column = 0; column < columnsOf(this.plan); column++) {
        if (!this.isWall(column, row)) paint(column, row);
      }
    }
  }

  private isUnderWall(column: number, row: number): boolean {
    return !this.isWall(column, row) && this.isWall(column, row - 1);
  }

  private paintFace(surface: CellSurface, column: number, row: number): void {
    if (!this.isUnderWall(column, row)) return;
    const { face, joints } = this.look;
    const box = wayBox(this.pitch, column, row);
    fillDots(surface, { ...box, y: box.y - this.faceDots, height: this.faceDots }, face);
    if (this.faceDots < DOTS_PER_CELL || box.y % DOTS_PER_CELL !== 0) return;
    for (let x = box.x; x < box.x + box.width; x++) {
      surface.put(
        x,
        box.y / DOTS_PER_CELL - 1,
        joints.at(x % joints.length) ?? ' ',
        shade(face, JOINT_SHADE),
      );
    }
  }

  /** On the wall over a row of tiles. Characters need a whole cell, which a wall off the usual lines lacks. */
  private hangFittings(surface: CellSurface, row: number): void {
    const offsets = Array.from({ length: FITTING.length }, (_, offset) => offset);
    const luck = (): number => randomBetween(this.random, 0, 1);
    for (let column = 0; column < columnsOf(this.plan); column++) {
      const { x, y } = wayBox(this.pitch, column, row);
      if (y % DOTS_PER_CELL !== 0) return;
      if (!offsets.every((offset) => this.isUnderWall(column + offset, row))) continue;
      const strip = { x: x + 1, y: y / DOTS_PER_CELL - 1, width: FITTING.length * this.pitch - 1, height: 1 };
      if (luck() >= BARE_SHARE) stepOf(this.look.fittings, luck())(surface.region(strip), column + row);
      column += FITTING.spacing - 1;
    }
  }

  private paintFloor(surface: CellSurface, column: number, row: number): void {
    const { room, corridor } = this.look;
    fillDots(surface, wayBox(this.pitch, column, row), isInRoom(this.plan, column, row) ? room : corridor);
  }

  private paintFurniture(surface: CellSurface, column: number, row: number): void {
    if (letterAt(this.plan, column, row) !== LETTERS.furniture) return;
    const corner = { x: column * this.pitch - 1, y: row * this.pitch };
    drawSprite(surface, this.look.furniture[this.pitch], corner, PAINTS);
  }
}
