// Finds the robots that a box overlaps. Every run shares it: each step fills it once its robots have moved.
import { BroadPhase, spansOverlap } from '../../../engine/broad-phase.ts';
import type { Point, Size } from '../../../engine/geometry.ts';
import { FIELD } from './field.ts';
import { ROBOTS } from './robot-kinds.ts';
import type { LastStandState, Robot } from './state.ts';

const CELL_SIZE = 200;
const LARGEST_ROBOT = {
  width: Math.max(...Object.values(ROBOTS).map(({ width }) => width)),
  height: Math.max(...Object.values(ROBOTS).map(({ height }) => height)),
};
/** With no more robots or bullets than these, trying every pair is quicker than filling a grid. */
const FEW_ROBOTS = 12;
const FEW_BULLETS = 4;
const NONE: readonly Robot[] = [];

class RobotGrid {
  private readonly grid = new BroadPhase<Robot>(FIELD, CELL_SIZE, LARGEST_ROBOT, ({ kind }) => ROBOTS[kind]);
  private robots = NONE;
  private count = 0;
  private isCrowded = false;

  /** Robots that are added afterwards are not found. */
  fill({ robots, bullets }: LastStandState): void {
    this.robots = robots;
    this.count = robots.length;
    this.isCrowded = robots.length > FEW_ROBOTS && bullets.length > FEW_BULLETS;
    if (this.isCrowded) this.grid.fill(robots);
  }

  /** In an order that depends only on the state. */
  overlapping(centre: Point, size: Size): readonly Robot[] {
    if (this.isCrowded) return this.grid.overlapping(centre, size);
    const { x, y } = centre;
    const reachX = (size.width + LARGEST_ROBOT.width) / 2;
    const reachY = (size.height + LARGEST_ROBOT.height) / 2;
    const { robots, count } = this;
    let found = NONE;
    for (let index = 0; index < count; index++) {
      const robot = robots[index];
      if (robot === undefined) break;
      if (Math.abs(robot.x - x) >= reachX || Math.abs(robot.y - y) >= reachY) continue;
      const { width, height } = ROBOTS[robot.kind];
      if (spansOverlap(x, size.width, robot.x, width) && spansOverlap(y, size.height, robot.y, height)) {
        found = [...found, robot];
      }
    }
    return found;
  }
}

export const robotGrid = new RobotGrid();
