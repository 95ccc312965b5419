import type { Frame, View } from '../../../cartridge/art.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { Motion } from '../../../draw/motion.ts';
import type { Point } from '../../../engine/geometry.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { BricksCartridge } from '../cartridge.ts';
import { sceneryOf } from '../look.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { Brick, BricksState, Ufo } from '../rules/state.ts';
import { bricksOf, kindShown, strengthShown } from '../rules/wall.ts';
import { ballLook, drawBall, drawTrail, MAX_BALLS_WITH_TRAILS, TRAIL_STEPS } from './ball.ts';
import { drawBanner } from './banner.ts';
import { drawAttack, drawAttackWarning } from './bosses/attacks.ts';
import { BossFigure, drawBossHealth } from './bosses/figure.ts';
import { drawBrick, isDarkSquare } from './brick.ts';
import { drawCapsule } from './capsule.ts';
import { Effects } from './effects.ts';
import { drawBolt, drawBomb, drawBombWarning } from './falling.ts';
import { bricksInSight, drawFloor, NIGHT, wallColour } from './field-powers.ts';
import { airRowOf, Framing } from './framing.ts';
import { drawLeader, drawSight } from './lightning.ts';
import { drawDangerLine, drawDescentWarning, isInDanger } from './notices.ts';
import { drawGhost, drawPaddle } from './paddle.ts';
import { paddleLook } from './paddle-looks.ts';
import type { Projection } from './projection.ts';
import { react } from './reactions/index.ts';
import type { Scene } from './scene.ts';
import { Backdrop } from './scenery.ts';
import { drawUfo, drawUfoHealth, type Mood } from './ufo.ts';
import { drawWalls } from './walls.ts';

/** The UFO's bay glows for this long before a bomb drops. */
const ARMING_TICKS = ticksIn(0.6);
/** Longer than a third of a second, so that a hail of hits is one flash and not a flicker. */
const HURT_TICKS = ticksIn(0.35);
/** Capsules are wide and come in showers: moved at every cell, they would cost more bytes than all else. */
const CAPSULE_STRIDE_TICKS = 5;
/** Things are drawn where the last step left them: a cell is far coarser than a step. */
const AFTER_STEP = 1;

export class BricksView implements View<CellSurface, BricksCartridge> {
  private readonly backdrop = new Backdrop();
  private readonly effects = new Effects();
  private readonly motion = new Motion(TRAIL_STEPS);
  private readonly framing = new Framing();
  private readonly bossFigure = new BossFigure();
  private projection: Projection | undefined;
  private hurtUntilTick = 0;

  step(state: BricksState, events: readonly BricksEvent[]): void {
    if (events.some(({ type }) => type === 'ufo-hit')) this.hurtUntilTick = state.ticks + HURT_TICKS;
    for (const ball of state.balls) if (ball.grip !== null) this.motion.forget(ball);
    this.motion.record([...state.balls, ...state.capsules]);
    if (state.boss) this.bossFigure.step(state.boss);
    react(this.effects, state, events);
  }

  draw(surface: CellSurface, frame: Frame<BricksCartridge>): void {
    const { state, seconds, reducedMotion, isPreview } = frame;
    const bricks = bricksOf(state.wall);
    const projection = this.framing.project(surface, frame, bricks);
    const scene = { surface, projection, seconds, reducedMotion };
    this.projection = projection;
    this.effects.advance(frame.elapsed);

    if (state.active.dark) surface.clear(NIGHT);
    else this.backdrop.draw(surface, sceneryOf(state), projection.horizon);
    if (!isPreview) drawNotices(scene, state, bricks);
    drawFloor(scene, state);
    this.effects.draw(scene, 'back');
    if (frame.ghost) drawGhost(scene, frame.ghost, state);
    this.drawTrails(scene, state);
    drawBricks(scene, state, bricks);
    this.drawEnemy(scene, state, isPreview);
    this.drawCapsules(scene, state);
    this.effects.draw(scene, 'doomed');
    drawThreatWarnings(scene, state);
    drawPaddle(scene, state.paddle, paddleLook(scene, state));
    if (!isPreview) this.effects.draw(scene, 'caption');
    this.effects.draw(scene, 'field');
    drawMissiles(scene, state);
    drawWalls(scene, wallColour(state));
    this.effects.draw(scene, 'front');
    for (const ball of state.balls) drawBall(scene, ball, ballLook(scene, state));
  }

  locate(place: Point): Point {
    return this.projection?.locate(place) ?? place;
  }

  private drawEnemy(scene: Scene, state: BricksState, isPreview: boolean): void {
    const { ufo, boss } = state;
    if (ufo && !isPreview) drawUfoHealth(scene, ufo.health, state.config);
    if (ufo && ufo.health > 0) drawUfo(scene, ufo, this.moodOf(state, ufo));
    if (boss) this.bossFigure.draw(scene, boss);
    if (boss && !isPreview) drawBossHealth(scene, boss);
  }

  private drawTrails(scene: Scene, state: BricksState): void {
    if (state.balls.length > MAX_BALLS_WITH_TRAILS) return;
    const look = ballLook(scene, state);
    for (const ball of state.balls) drawTrail(scene, this.motion.trailOf(ball, AFTER_STEP), look);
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

function drawNotices(scene: Scene, state: BricksState, bricks: readonly Brick[]): void {
  const airRow = airRowOf(state, bricks);
  drawBanner(scene, state, airRow);
  if (isInDanger(state, airRow)) drawDangerLine(scene, state);
  drawDescentWarning(scene, state, bricks);
}

function drawBricks(scene: Scene, state: BricksState, bricks: readonly Brick[]): void {
  if (state.mark) drawLeader(scene, state.mark);
  for (const brick of bricksInSight(state, bricks)) {
    drawBrick(scene.surface, scene.projection.dotsOf(brick), {
      kind: kindShown(brick),
      strength: strengthShown(state, brick),
      isDark: isDarkSquare(brick, state.config.brick_length),
    });
  }
  if (state.mark) drawSight(scene, state.mark);
}

function drawThreatWarnings(scene: Scene, { bombs, boss }: BricksState): void {
  for (const bomb of bombs) drawBombWarning(scene, bomb);
  for (const attack of boss?.attacks ?? []) drawAttackWarning(scene, attack);
}

function drawMissiles(scene: Scene, { bolts, bombs, boss }: BricksState): void {
  for (const bolt of bolts) drawBolt(scene, bolt);
  for (const bomb of bombs) drawBomb(scene, bomb);
  for (const attack of boss?.attacks ?? []) drawAttack(scene, attack);
}
