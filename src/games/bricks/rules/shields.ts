import { DOWN, steer } from './ball.ts';
import { BALL_SIZE, CELL_ASPECT, centreOf, shieldRow } from './board.ts';
import type { BrickKind } from './brick-kinds.ts';
import type { ConfigKey } from './config.ts';
import type { Emit } from './events.ts';
import type { Ball, BricksState } from './state.ts';
import { bricksOf, layBrick } from './wall.ts';

interface Shield {
  /** The key that holds the health at which it is laid. */
  readonly health: ConfigKey;
  readonly kind: BrickKind;
}

export const SHIELDS: readonly Shield[] = [
  { health: 'ufo_def_1', kind: '1' },
  { health: 'ufo_def_2', kind: '3' },
];

/** It lands under the lowest brick in its path, so no arena can seal it in. */
function throwOut(state: BricksState, ball: Ball, emit: Emit): void {
  const from = { x: ball.x, y: ball.y };
  const inItsPath = bricksOf(state.wall).filter(
    (brick) => Math.abs(centreOf(brick).x - ball.x) < (brick.width + BALL_SIZE.width) / 2,
  );
  ball.y = Math.max(...inItsPath.map((brick) => brick.y + brick.height)) + BALL_SIZE.height / 2;
  const across = centreOf(state.paddle).x - ball.x;
  const down = (state.paddle.y - ball.y) * CELL_ASPECT;
  steer(ball, across / Math.sqrt(across * across + down * down), DOWN);
  emit({ type: 'ball-thrown', x: ball.x, y: ball.y, from });
}

function layShield(state: BricksState, kind: BrickKind, emit: Emit): void {
  const { config, wall } = state;
  const row = shieldRow(config);
  for (const column of wall.rows[row]?.keys() ?? []) layBrick(config, wall, row, column, kind);
  emit({ type: 'shield', row, kind });
  for (const ball of state.balls) {
    if (ball.y - BALL_SIZE.height / 2 < row + 1) throwOut(state, ball, emit);
  }
}

/** Health falls one at a time and never rises, so each shield is laid once. */
export function layShieldsDueAt(state: BricksState, health: number, emit: Emit): void {
  for (const shield of SHIELDS) {
    if (state.config[shield.health] === health) layShield(state, shield.kind, emit);
  }
}
