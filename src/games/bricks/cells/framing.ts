// Which part of the board is seen, and how it lies on the surface, from frame to frame.
import type { Frame } from '../../../cartridge/art.ts';
import { clamp, type Size } from '../../../engine/geometry.ts';
import type { BricksCartridge } from '../cartridge.ts';
import { centreOf, LAYOUT_TOP_ROW, shieldRow, UFO_SIZE, WALL_THICKNESS } from '../rules/board.ts';
import { depthOf } from '../rules/layout.ts';
import { levelOf } from '../rules/levels.ts';
import type { Brick, BricksState } from '../rules/state.ts';
import { type BrickRows, fitBoard } from './fit.ts';
import { type Board, cropBoard, type Projection } from './projection.ts';

/** The share of a preview's width, either side of its middle, within which the ball moves no camera. */
const CAMERA_SLACK = 0.25;
/** The fewest rows of bricks that a preview shows. */
const PREVIEW_BRICK_ROWS = 4;
/** The share of the way down to the paddle that the campaign's bosses keep to. */
const BOSS_DEPTH = 0.58;

export class Framing {
  /** The board column in the middle of a preview. */
  private cameraX: number | undefined;
  private previewAcross = 1;
  private rows: BrickRows | undefined;

  project(surface: Size, { state, isPreview }: Frame<BricksCartridge>, bricks: readonly Brick[]): Projection {
    const { width, height, brick_length } = state.config;
    const board = { width, height, brickLength: brick_length, paddleRow: state.paddle.y };
    if (isPreview) return this.followBall(board, surface, state, bricks);
    // Endless's rows and a boss's parts go everywhere, so all rows are drawn alike.
    return fitBoard(board, surface, state.feed || state.boss ? undefined : this.followBricks(state, bricks));
  }

  private followBall(board: Board, surface: Size, state: BricksState, bricks: readonly Brick[]): Projection {
    const { x } = state.balls[0] ?? centreOf(state.paddle);
    const slack = (surface.width * CAMERA_SLACK) / this.previewAcross;
    this.cameraX = clamp(this.cameraX ?? x, x - slack, x + slack);
    const band = {
      airRow: airRowOf(state, bricks),
      rows: state.ufo ? UFO_SIZE.height + 1 : PREVIEW_BRICK_ROWS,
    };
    const projection = cropBoard(board, surface, band, this.cameraX);
    this.previewAcross = projection.scale.across;
    return projection;
  }

  /** The rows move only when a descent or a sprout pushes them, so that breaking a brick never shifts the picture. */
  private followBricks(state: BricksState, bricks: readonly Brick[]): BrickRows {
    const { layout, top = LAYOUT_TOP_ROW } = levelOf(state);
    const laid = { top, count: depthOf(layout) };
    const airRow = airRowOf(state, bricks);
    if (state.ufo) return { top: WALL_THICKNESS, count: Math.max(airRow, top + laid.count) - WALL_THICKNESS };
    const before = (state.hasLaunched && this.rows) || laid;
    const highest = bricks[0]?.y ?? before.top;
    const count = Math.max(before.count, airRow - highest);
    this.rows = { top: clamp(before.top, airRow - count, highest), count };
    return this.rows;
  }
}

/** The first row of open air: under the lowest brick, the UFO's shields, or a boss. */
export function airRowOf({ ufo, boss, config, paddle }: BricksState, bricks: readonly Brick[]): number {
  if (boss) return Math.round(paddle.y * BOSS_DEPTH);
  return (ufo ? shieldRow(config) : (bricks.at(-1)?.y ?? LAYOUT_TOP_ROW)) + 1;
}
