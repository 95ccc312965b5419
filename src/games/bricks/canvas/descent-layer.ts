import { idleSeconds, pulse } from '../../../draw/canvas/easing.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { AMBER, CORAL } from '../../../draw/palette.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { centreOf, WALL_THICKNESS } from '../rules/board.ts';
import { BRICKS } from '../rules/brick-kinds.ts';
import { MODES } from '../rules/modes.ts';
import type { BricksState } from '../rules/state.ts';
import { bricksOf } from '../rules/wall.ts';
import { COLUMN, ROW, toArt } from './field.ts';
import type { BricksFrame, Layer } from './layer.ts';
import { plateSprite } from './sprites/signs.ts';
import { DESCENT_ARROW, deadlineSprite } from './sprites/warnings.ts';

const WARNING_SECONDS = 3;
/** The paddle's row is marked once a brick is this near to it. */
const DANGER_ROWS = 4;
/** Endless's rows never stop, so it points out only the bricks that are this near. */
const FEED_WARNING_ROWS = 8;
const CHARGE_HEIGHT = 3;
const DANGER_PLATE = plateSprite('Danger', CORAL, 'down');

export function secondsToDescent({ hasLaunched, descentTotal, descentTicks, ending }: BricksState): number {
  const isCounting = hasLaunched && descentTotal > 0 && !ending;
  return isCounting ? descentTicks / TICKS_PER_SECOND : Number.POSITIVE_INFINITY;
}

/** Warns of bricks that are coming down. */
export class DescentLayer implements Layer {
  step(): void {}

  draw(stamper: Stamper, frame: BricksFrame): void {
    const { state } = frame;
    if (state.descentTotal === 0) return;
    if (state.feed) drawCharge(stamper, state);
    if (isInDanger(state)) drawDanger(stamper, frame);
    if (secondsToDescent(state) <= WARNING_SECONDS) drawArrows(stamper, frame);
  }
}

/** Walls that will crumble at the paddle's row are no threat. */
function isInDanger({ mode, wall, paddle }: BricksState): boolean {
  const near = wall.rows.slice(paddle.y - DANGER_ROWS).flat();
  return near.some((brick) => brick && (BRICKS[brick.kind].isBreakable || !MODES[mode].wallsCrumble));
}

/** A light spreads along the top wall, and the next row comes as it reaches the ends. */
function drawCharge(stamper: Stamper, { config, descentTicks, descentTotal }: BricksState): void {
  const width = (config.width - 2 * WALL_THICKNESS) * COLUMN * (1 - descentTicks / descentTotal);
  const x = (config.width * COLUMN - width) / 2;
  stamper.fill({ x, y: WALL_THICKNESS * ROW - CHARGE_HEIGHT, width, height: CHARGE_HEIGHT }, AMBER);
}

function drawDanger(stamper: Stamper, frame: BricksFrame): void {
  const { config, paddle } = frame.state;
  const style = { opacity: 1 - pulse(idleSeconds(frame), 1) / 2 };
  const line = deadlineSprite((config.width - 2 * WALL_THICKNESS) * COLUMN);
  stamper.stamp(line, toArt({ x: WALL_THICKNESS, y: paddle.y }), style);
  stamper.stamp(DANGER_PLATE, toArt({ x: config.width / 2, y: WALL_THICKNESS / 2 }));
}

function drawArrows(stamper: Stamper, { state, reducedMotion }: BricksFrame): void {
  // They are brightest on each whole second, with the warning's beep.
  const dimming = reducedMotion ? 0 : 1 - (secondsToDescent(state) % 1 || 1);
  const lowestOfColumns = new Map(bricksOf(state.wall).map((brick) => [brick.column, brick]));
  for (const brick of lowestOfColumns.values()) {
    if (state.feed && state.paddle.y - brick.y > FEED_WARNING_ROWS) continue;
    const { x, y } = centreOf(brick);
    stamper.stamp(DESCENT_ARROW, toArt({ x, y: y + 1 + dimming / 3 }), { opacity: 1 - dimming * 0.7 });
  }
}
