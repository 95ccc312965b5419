import type { Frame, View } from '../../../cartridge/art.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { Motion } from '../../../draw/motion.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { BricksCartridge } from '../cartridge.ts';
import { sceneryOf } from '../look.ts';
import { centreOf, LAYOUT_TOP_ROW, shieldRow, UFO_SIZE, WALL_THICKNESS } from '../rules/board.ts';
import type { BricksEvent } from '../rules/events.ts';
import { depthOf } from '../rules/layout.ts';
import type { Brick, BricksState, Ufo } from '../rules/state.ts';
import { bricksOf, kindShown, strengthShown } from '../rules/wall.ts';
import { drawBall, drawTrail, TRAIL_STEPS, trailColours } from './ball.ts';
import { drawBrick, isDarkSquare } from './brick.ts';
import { Effects } from './effects.ts';
import { drawBolt, drawBomb, drawBombWarning, drawCapsule } from './falling.ts';
import { type BrickRows, fitBoard } from './fit.ts';
import { drawBanner, drawDangerLine, drawDescentWarning } from './notices.ts';
import { drawGhost, drawPaddle, paddleLook } from './paddle.ts';
import { cropBoard, type Projection } from './projection.ts';
import { react } from './reactions.ts';
import type { Scene } from './scene.ts';
import { Backdrop } from './scenery.ts';
import { drawHealthBar, drawUfo, type Mood } from './ufo.ts';
import { drawWalls } from './walls.ts';

/** The UFO's bay glows for this long before a bomb drops. */
const ARMING_TICKS = ticksIn(0.6);
/** Longer than a third of a second, so that a hail of hits is one flash and not a flicker. */
const HURT_TICKS = ticksIn(0.35);
/** The share of a preview's width, either side of its middle, within which the ball moves no camera. */
const CAMERA_SLACK = 0.25;
/** The fewest rows of bricks that a preview shows. */
const PREVIEW_BRICK_ROWS = 4;
/** Capsules are wide and come in showers: moved at every cell, they would cost more bytes than all else. */
const CAPSULE_STRIDE_TICKS = 5;
/** Things are drawn where the last step left them: a cell is far coarser than a step. */
const AFTER_STEP = 1;

export class BricksView implements View<CellSurface, BricksCartridge> {
  private readonly backdrop = new Backdrop();
  private readonly effects = new Effects();
  private readonly motion = new Motion(TRAIL_STEPS);
  private projection: Projection | undefined;
  /** The board column in the middle of a preview. */
  private cameraX: number | undefined;
  private brickRowsTop = LAYOUT_TOP_ROW;
  private hurtUntilTick = 0;

  step(state: BricksState, events: readonly BricksEvent[]): void {
    if (events.some(({ type }) => type === 'ufo-hit')) this.hurtUntilTick = state.ticks + HURT_TICKS;
    for (const ball of state.balls) if (ball.grip !== null) this.motion.forget(ball);
    this.motion.record([...state.balls, ...state.capsules]);
    react(this.effects, state, events);
  }

  draw(surface: CellSurface, frame: Frame<BricksCartridge>): void {
    const { state, seconds, reducedMotion, isPreview } = frame;
    const bricks = bricksOf(state.wall);
    const airRow = airRowOf(state, bricks);
    const projection = this.project(surface, frame, bricks);
    const scene = { surface, projection, seconds, reducedMotion };
    this.projection = projection;
    this.effects.advance(frame.elapsed);

    this.backdrop.draw(surface, sceneryOf(state), projection.horizon);
    if (!isPreview) {
      drawBanner(scene, state, airRow);
      drawDangerLine(scene, state, airRow);
      drawDescentWarning(scene, state, bricks);
    }
    this.effects.draw(scene, 'back');
    if (frame.ghost) drawGhost(scene, frame.ghost, state);
    this.drawTrails(scene, state);
    drawBricks(scene, state, bricks);
    if (state.ufo && !isPreview) drawHealthBar(scene, state.ufo.health, state.config);
    if (state.ufo && state.ufo.health > 0) drawUfo(scene, state.ufo, this.moodOf(state, state.ufo));
    this.drawCapsules(scene, state);
    this.effects.draw(scene, 'doomed');
    for (const bomb of state.bombs) drawBombWarning(scene, bomb);
    drawPaddle(scene, state.paddle, paddleLook(scene, state));
    if (!isPreview) this.effects.draw(scene, 'caption');
    this.effects.draw(scene, 'field');
    for (const bolt of state.bolts) drawBolt(scene, bolt);
    for (const bomb of state.bombs) drawBomb(scene, bomb);
    drawWalls(scene);
    this.effects.draw(scene, 'front');
    for (const ball of state.balls) drawBall(scene, ball);
  }

  locate(place: Point): Point {
    return this.projection?.locate(place) ?? place;
  }

  private project(
    surface: CellSurface,
    { state, isPreview }: Frame<BricksCartridge>,
    bricks: readonly Brick[],
  ): Projection {
    const { width, height, brick_length } = state.config;
    const board = { width, height, brickLength: brick_length, paddleRow: state.paddle.y };
    if (!isPreview) return fitBoard(board, surface, this.followBricks(state, bricks));
    const { x } = state.balls[0] ?? centreOf(state.paddle);
    const slack = (surface.width * CAMERA_SLACK) / (this.projection?.scale.across ?? 1);
    this.cameraX = clamp(this.cameraX ?? x, x - slack, x + slack);
    const band = {
      airRow: airRowOf(state, bricks),
      rows: state.ufo ? UFO_SIZE.height + 1 : PREVIEW_BRICK_ROWS,
    };
    return cropBoard(board, surface, band, this.cameraX);
  }

  /** The rows move only when a descent pushes them, so that breaking a brick never shifts the picture. */
  private followBricks(state: BricksState, bricks: readonly Brick[]): BrickRows {
    const count = depthOf(state.levels[state.level]?.layout ?? []);
    const airRow = airRowOf(state, bricks);
    if (state.ufo) {
      return { top: WALL_THICKNESS, count: Math.max(airRow, LAYOUT_TOP_ROW + count) - WALL_THICKNESS };
    }
    if (!state.hasLaunched) this.brickRowsTop = LAYOUT_TOP_ROW;
    this.brickRowsTop = clamp(this.brickRowsTop, airRow - count, bricks[0]?.y ?? this.brickRowsTop);
    return { top: this.brickRowsTop, count };
  }

  private drawTrails(scene: Scene, state: BricksState): void {
    const colours = trailColours(scene, state);
    if (colours.length === 0) return;
    for (const ball of state.balls) drawTrail(scene, this.motion.trailOf(ball, AFTER_STEP), colours);
  }

  private drawCapsules(scene: Scene, { capsules, ticks }: BricksState): void {
    for (const capsule of capsules) {
      const place = this.motion.placeOf(capsule, AFTER_STEP, ticks % CAPSULE_STRIDE_TICKS);
      drawCapsule(scene, place, capsule.power);
    }
  }

  private moodOf({ ticks, phase }: BricksState, ufo: Ufo): Mood {
    if (ticks < this.hurtUntilTick) return 'hurt';
    return phase === 'playing' && ufo.bombTicks <= ARMING_TICKS ? 'arming' : 'calm';
  }
}

/** The first row of open air: under the lowest brick, or under the UFO's shields. */
function airRowOf({ ufo, config }: BricksState, bricks: readonly Brick[]): number {
  return (ufo ? shieldRow(config) : (bricks.at(-1)?.y ?? LAYOUT_TOP_ROW)) + 1;
}

function drawBricks({ surface, projection }: Scene, state: BricksState, bricks: readonly Brick[]): void {
  for (const brick of bricks) {
    drawBrick(surface, projection.dotsOf(brick), {
      kind: kindShown(brick),
      strength: strengthShown(state, brick),
      isDark: isDarkSquare(brick, state.config.brick_length),
    });
  }
}
