import { approach, progressOf, pulse } from '../../../draw/canvas/easing.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { BRICK_COLOURS } from '../look.ts';
import { centreOf, shieldRow, WALL_THICKNESS } from '../rules/board.ts';
import { BRICKS, type BrickKind } from '../rules/brick-kinds.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { Brick, BricksState } from '../rules/state.ts';
import { bricksOf, kindShown, strengthShown } from '../rules/wall.ts';
import { COLUMN, toArt } from './field.ts';
import { type BricksFrame, idleSeconds, type Layer } from './layer.ts';
import { brickSprite, whiteHotSprite } from './sprites/brick.ts';
import { DESCENT_ARROW, deadlineSprite, forceFieldSprite } from './sprites/warnings.ts';
import { delayOf, LINK_SECONDS } from './timing.ts';

/** A brick that the rules have destroyed, and that stands until the blast is seen to reach it. */
interface Doomed {
  readonly box: Box;
  readonly kind: BrickKind;
  secondsLeft: number;
}

const WARNING_SECONDS = 3;
const TREMBLE = { seconds: 0.7, columns: 0.1, radiansPerSecond: 60 };
const SLIDE_RATE = 16;
/** The paddle's row is marked once a brick is this near to it. */
const DANGER_ROWS = 4;
const SHIELD_SECONDS = 0.3;

export class WallLayer implements Layer {
  private doomed: Doomed[] = [];
  /** How far above their rows the bricks still are, after a descent. */
  private slideRows = 0;
  private shieldAge = Number.POSITIVE_INFINITY;

  step(_: BricksState, events: readonly BricksEvent[]): void {
    for (const event of events) {
      if (event.type === 'descent') this.slideRows = 1;
      if (event.type === 'shield') this.shieldAge = 0;
      if (event.type === 'level-start') this.doomed = [];
      if (event.type === 'brick-break' && event.depth > 0) {
        this.doomed.push({ box: event.box, kind: event.kind, secondsLeft: delayOf(event.depth) });
      }
    }
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    this.advance(frame);
    const bricks = bricksOf(frame.state.wall);
    drawWarnings(stamper, frame, bricks);
    const tremble = trembleOf(frame);
    for (const brick of bricks) {
      const place = toArt({ x: brick.x + tremble, y: brick.y - this.slideRows });
      this.drawBrick(stamper, frame.state, brick, place);
    }
    for (const doomed of this.doomed) drawDoomed(stamper, frame, doomed);
  }

  private advance({ elapsed, reducedMotion }: BricksFrame): void {
    this.slideRows = reducedMotion ? 0 : approach(this.slideRows, 0, SLIDE_RATE, elapsed);
    this.shieldAge += elapsed;
    for (const doomed of this.doomed) doomed.secondsLeft -= elapsed;
    this.doomed = this.doomed.filter((doomed) => doomed.secondsLeft > 0);
  }

  private drawBrick(stamper: Stamper, state: BricksState, brick: Brick, place: Point): void {
    const width = brick.width * COLUMN;
    const kind = kindShown(brick);
    const isShield = state.ufo !== null && brick.y === shieldRow(state.config);
    const opacity = isShield ? progressOf(this.shieldAge, 0, SHIELD_SECONDS) : 1;
    if (isShield) stamper.stamp(forceFieldSprite(width, BRICK_COLOURS[brick.kind]), place, { opacity });
    const isCracked = brick.strength < BRICKS[brick.kind].strength;
    stamper.stamp(brickSprite({ kind, width, pips: strengthShown(state, brick), isCracked }), place, {
      opacity,
    });
  }
}

/** The next link of a chain glows white just before it bursts. */
function drawDoomed(stamper: Stamper, frame: BricksFrame, { box, kind, secondsLeft }: Doomed): void {
  const width = box.width * COLUMN;
  stamper.stamp(brickSprite({ kind, width }), toArt(box));
  if (!BRICKS[kind].explodes || frame.reducedMotion) return;
  stamper.stamp(whiteHotSprite(width), toArt(box), { opacity: progressOf(secondsLeft, 2 * LINK_SECONDS, 0) });
}

function secondsToDescent(state: BricksState): number {
  const isCounting = state.hasLaunched && !state.ufo && !state.ending;
  return isCounting ? state.descentTicks / TICKS_PER_SECOND : Number.POSITIVE_INFINITY;
}

/** In columns. */
function trembleOf(frame: BricksFrame): number {
  if (secondsToDescent(frame.state) > TREMBLE.seconds) return 0;
  return TREMBLE.columns * Math.sin(idleSeconds(frame) * TREMBLE.radiansPerSecond);
}

function drawWarnings(stamper: Stamper, frame: BricksFrame, bricks: readonly Brick[]): void {
  const { state, reducedMotion } = frame;
  const { paddle, config } = state;
  const lowestRow = bricks.at(-1)?.y ?? Number.NEGATIVE_INFINITY;
  if (!state.ufo && paddle.y - lowestRow <= DANGER_ROWS) {
    const line = deadlineSprite((config.width - 2 * WALL_THICKNESS) * COLUMN);
    stamper.stamp(line, toArt({ x: WALL_THICKNESS, y: paddle.y }), {
      opacity: 1 - pulse(idleSeconds(frame), 1) / 2,
    });
  }

  const seconds = secondsToDescent(state);
  if (seconds > WARNING_SECONDS) return;
  // The arrows are brightest on each whole second, with the warning's beep.
  const dimming = reducedMotion ? 0 : 1 - (seconds % 1 || 1);
  const lowestOfColumns = new Map(bricks.map((brick) => [brick.column, brick]));
  for (const brick of lowestOfColumns.values()) {
    const { x, y } = centreOf(brick);
    stamper.stamp(DESCENT_ARROW, toArt({ x, y: y + 1 + dimming / 3 }), { opacity: 1 - dimming * 0.7 });
  }
}
