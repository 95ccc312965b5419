// Paints any area of a plan by itself, so that areas painted apart still fit together.
import { cellsIn, grown } from '../../../../draw/canvas/areas.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import type { Grid } from '../../../../draw/letter-grid.ts';
import { type Box, contains, type Point } from '../../../../engine/geometry.ts';
import { type Goal, goalsOf } from '../../goals.ts';
import { LETTERS, type LookId, type Plan } from '../../rules/plans/plan.ts';
import type { Decor, Quarter } from './decor.ts';
import { BASEMENT } from './looks/basement.ts';
import { GYM } from './looks/gym.ts';
import { HALLS } from './looks/halls.ts';
import { LABORATORIES } from './looks/laboratories.ts';
import { LIBRARY } from './looks/library.ts';
import { paintExit, paintExitGlow, paintFinish, paintMat } from './marks.ts';
import { type Paper, Pen } from './pen.ts';
import { SIDE, Survey } from './survey.ts';
import { OVERHANG, paintFront, paintTop } from './walls.ts';

export const DECORS: Readonly<Record<LookId, Decor>> = {
  halls: HALLS,
  library: LIBRARY,
  laboratories: LABORATORIES,
  gym: GYM,
  basement: BASEMENT,
};

/** The share of fronts one tile wide that are left bare. A maze has many, and the eye needs a rest. */
const BARE_ENDS = 0.55;
const LAWN = { ground: 0x111a22, blade: 0x182a2c };
const SHADOW = { colour: 0x0d1020, opacity: 0.3, reach: 3 };

export class Scenery {
  private readonly survey: Survey;
  private readonly decor: Decor;
  private readonly goals: readonly Goal[];

  constructor(plan: Plan) {
    this.survey = new Survey(plan);
    this.decor = DECORS[plan.look];
    this.goals = goalsOf(plan);
  }

  /** Covers the area, and may stray past it. */
  paint(paper: Paper, area: Box): void {
    const { survey } = this;
    const penAt = ({ x, y }: Point): Pen => new Pen(paper, x * SIDE, y * SIDE);
    const tiles = cellsIn(area, SIDE);
    // Light falls in from the fronts above, walls overhang from below, and an exit glows all round.
    const lit = cellsIn({ ...area, y: area.y - SIDE, height: area.height + SIDE }, SIDE);
    const overhung = cellsIn({ ...area, height: area.height + OVERHANG }, SIDE);
    const near = grown(area, SIDE);
    const isNear = ({ x, y }: Point): boolean => contains(near, { x: x * SIDE, y: y * SIDE });
    const exits = this.goals.map(({ middle }) => middle).filter(isNear);
    const finish = this.goals.flatMap((goal) => (goal.tiles.length > 1 ? goal.tiles.filter(isNear) : []));

    for (const tile of tiles) this.paintGround(penAt(tile), tile);
    for (const tile of finish) paintFinish(penAt(tile));
    let done = { x: 0, y: Number.NaN };
    for (const tile of lit) {
      const isDone = tile.y === done.y && tile.x < done.x;
      if (!isDone && survey.hasFront(tile.x, tile.y)) done = { x: this.paintBay(paper, tile), y: tile.y };
    }
    for (const tile of tiles.filter(({ x, y }) => survey.letterAt(x, y) === LETTERS.furniture)) {
      const pen = penAt(tile);
      paintFurniture(pen, pen.pick(this.quarterAt(tile.x, tile.y).furniture));
    }
    for (const { x, y } of overhung) {
      if (survey.isWall(x, y)) paintTop(penAt({ x, y }), survey, x, y, this.decor.wallTop);
    }
    for (const tile of exits) paintExitGlow(penAt(tile));
    for (const tile of exits) paintExit(penAt(tile));
  }

  /** Paints the whole bay that a tile is in, and returns the column after it. */
  private paintBay(paper: Paper, { x, y }: Point): number {
    const { survey } = this;
    const { first, tiles } = survey.bayAt(x, y);
    const pen = new Pen(paper, first * SIDE, y * SIDE);
    const below = Array.from({ length: tiles }, (_, index) => survey.letterAt(first + index, y + 1));
    // Outside walls are plain, and nothing competes with an exit's sign.
    const isPlain = below.some((letter) => letter === undefined || letter === LETTERS.exit);
    const isBare = isPlain || (tiles === 1 && pen.luck() < BARE_ENDS);
    paintFront(pen, tiles * SIDE, this.quarterAt(first, y + 1), isBare);
    return first + tiles;
  }

  private quarterAt(x: number, y: number): Quarter {
    return this.survey.isRoom(x, y) ? this.decor.room : this.decor.corridor;
  }

  private paintGround(pen: Pen, { x, y }: Point): void {
    const { survey } = this;
    if (survey.isWall(x, y)) return;
    if (!survey.isFloor(x, y)) {
      paintLawn(pen);
      return;
    }
    const { floor, inlay } = this.quarterAt(x, y);
    floor(pen);
    if (inlay && survey.isInBlock(x, y)) inlay(pen, inPixels(survey.roomAround(x, y)));
    if (survey.letterAt(x, y) === LETTERS.start) paintMat(pen);

    const { colour, opacity, reach } = SHADOW;
    const isUnderWall = survey.isWall(x, y - 1);
    const top = isUnderWall ? reach : 0;
    if (isUnderWall) pen.rect(0, 0, SIDE, reach, colour, opacity);
    if (survey.isWall(x - 1, y)) pen.rect(0, top, reach, SIDE - top, colour, opacity);
    else if (!isUnderWall && survey.isWall(x - 1, y - 1)) pen.rect(0, 0, reach, reach, colour, opacity);
  }
}

function inPixels({ x, y, width, height }: Box): Box {
  return { x: x * SIDE, y: y * SIDE, width: width * SIDE, height: height * SIDE };
}

function paintLawn(pen: Pen): void {
  pen.rect(0, 0, SIDE, SIDE, LAWN.ground);
  const tuft = pen.at(pen.roll(11), pen.roll(13, 1));
  for (const x of [0, 2, 4]) tuft.rect(x, x === 2 ? 0 : 1, 1, 2, LAWN.blade);
}

function paintFurniture(pen: Pen, picture: Grid): void {
  const top = SIDE - 1 - picture.height;
  pen.rect(1, 8, SIDE - 1, 8, SHADOW.colour, 0.45);
  picture.rows.forEach((row, y) => {
    for (const { 0: run, index } of row.matchAll(/[^.]+/g)) {
      pen.rect(index, top + y, run.length + 2, 1, PIXEL.k);
      pen.rect(index + 1, top + y - 1, run.length, 3, PIXEL.k);
    }
  });
  pen.picture(picture, 1, top);
}
