// What a ball meets on its way, and how it comes off. Nothing here changes the game, so bots look ahead with it.
import type { Box, Point } from '../../../engine/geometry.ts';
import { type Contact, precedes, sweep } from '../../../engine/sweep.ts';
import { SIDE_MARGIN } from './ball.ts';
import { BALL_SIZE, CELL_ASPECT, centreOf, WALL_THICKNESS } from './board.ts';
import { glanceOffPart, type PartObstacle, partInTheWay } from './bosses/contact.ts';
import type { Ball, Brick, BricksState, Ufo } from './state.ts';
import { columnAt } from './wall.ts';

type Court = Pick<BricksState, 'config' | 'wall' | 'ufo' | 'boss'>;

export type Obstacle = { readonly contact: Contact } & (
  | { readonly type: 'wall' }
  | { readonly type: 'brick'; readonly box: Brick }
  | { readonly type: 'ufo'; readonly box: Ufo }
  | PartObstacle
);

const TOP_MARGIN = WALL_THICKNESS + BALL_SIZE.height / 2;
/** How far from a ball's centre to look for bricks: a little past its edge, to find those that it touches. */
const SEARCH: Point = { x: BALL_SIZE.width * 0.51, y: BALL_SIZE.height * 0.51 };
/** A ball that overlaps a face by less than this many columns has met its corner. */
const CORNER_OVERLAP = 0.25;

/** In cells, for a ball that travels so many columns as it looks. */
export function motionOf({ dx, dy }: Ball, distance: number): Point {
  return { x: dx * distance, y: (dy * distance) / CELL_ASPECT };
}

export function advance(ball: Ball, motion: Point, share: number): void {
  ball.x += motion.x * share;
  ball.y += motion.y * share;
}

function firstWall({ config }: Court, ball: Ball, motion: Point): Obstacle | undefined {
  const sideGap = motion.x < 0 ? ball.x - SIDE_MARGIN : config.width - SIDE_MARGIN - ball.x;
  const side = motion.x === 0 ? Infinity : sideGap / Math.abs(motion.x);
  const top = motion.y < 0 ? (TOP_MARGIN - ball.y) / motion.y : Infinity;
  const time = Math.max(0, Math.min(side, top));
  if (time > 1) return undefined;
  return { type: 'wall', contact: { time, axis: side < top ? 'x' : 'y', overlap: Infinity } };
}

/** Looks only in the cells that the move covers. */
function firstBrick({ config, wall }: Court, ball: Ball, motion: Point): Obstacle | undefined {
  const firstRow = Math.floor(ball.y + Math.min(0, motion.y) - SEARCH.y);
  const lastRow = Math.min(wall.depth - 1, Math.floor(ball.y + Math.max(0, motion.y) + SEARCH.y));
  const firstColumn = Math.max(0, columnAt(config, wall, ball.x + Math.min(0, motion.x) - SEARCH.x));
  const lastColumn = columnAt(config, wall, ball.x + Math.max(0, motion.x) + SEARCH.x);
  let first: Obstacle | undefined;
  for (let row = Math.max(0, firstRow); row <= lastRow; row++) {
    const cells = wall.rows[row];
    for (let column = firstColumn; cells && column <= lastColumn; column++) {
      const box = cells[column];
      if (!box) continue;
      const contact = sweep(ball, BALL_SIZE, motion, box);
      if (contact && precedes(contact, first?.contact)) first = { type: 'brick', box, contact };
    }
  }
  return first;
}

function ufoInTheWay({ ufo }: Court, ball: Ball, motion: Point): Obstacle | undefined {
  if (!ufo) return undefined;
  const contact = sweep(ball, BALL_SIZE, motion, ufo);
  return contact && { type: 'ufo', box: ufo, contact };
}

function earlier(one: Obstacle | undefined, other: Obstacle | undefined): Obstacle | undefined {
  return one && precedes(one.contact, other?.contact) ? one : other;
}

/** The paddle apart. */
export function firstObstacle(court: Court, ball: Ball, motion: Point): Obstacle | undefined {
  const fixed = earlier(firstWall(court, ball, motion), firstBrick(court, ball, motion));
  const { boss } = court;
  return earlier(fixed, boss ? partInTheWay(boss, ball, motion) : ufoInTheWay(court, ball, motion));
}

/** Only a ball that heads into a corner on both axes meets it; one that is leaving it glances off the face. */
function meetsCorner(ball: Ball, box: Box, { axis, overlap }: Contact): boolean {
  const centre = centreOf(box);
  if (axis === 'y') return overlap < CORNER_OVERLAP && (centre.x - ball.x) * ball.dx > 0;
  return overlap * CELL_ASPECT < CORNER_OVERLAP && (centre.y - ball.y) * ball.dy > 0;
}

/** Turns a ball that has reached an obstacle. */
export function rebound(ball: Ball, obstacle: Obstacle): void {
  if (obstacle.type === 'part') {
    glanceOffPart(ball, obstacle.part);
    return;
  }
  const { contact } = obstacle;
  const isCorner = obstacle.type === 'brick' && meetsCorner(ball, obstacle.box, contact);
  if (isCorner || contact.axis === 'x') ball.dx = -ball.dx;
  if (isCorner || contact.axis === 'y') ball.dy = -ball.dy;
}
