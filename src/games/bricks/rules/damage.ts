import type { Point } from '../../../engine/geometry.ts';
import { pick } from '../../../engine/random.ts';
import { centreOf } from './board.ts';
import { BRICKS } from './brick-kinds.ts';
import { maybeDropCapsule } from './capsules.ts';
import type { BrickBlow, Cause, Emit } from './events.ts';
import type { Brick, BricksState } from './state.ts';
import { kindShown, neighboursOf, removeBrick, strengthShown } from './wall.ts';

export interface Blow extends Point {
  readonly cause: Cause;
  /** The sideways speed that it gives to what drops, in columns a tick. */
  readonly drift: number;
}

const HIT_POINTS = 1;

function describe(brick: Brick, { x, y, cause }: Blow): BrickBlow {
  const box = { x: brick.x, y: brick.y, width: brick.width, height: brick.height };
  return { x, y, cause, box, kind: kindShown(brick) };
}

function award(state: BricksState, points: number): { points: number; streak: number } {
  state.score += points;
  state.streak += 1;
  return { points, streak: state.streak };
}

function destroy(state: BricksState, brick: Brick, blow: Blow, depth: number, emit: Emit): void {
  removeBrick(state.wall, brick);
  emit({
    type: 'brick-break',
    ...describe(brick, blow),
    ...award(state, strengthShown(state, brick)),
    depth,
  });
  maybeDropCapsule(state, centreOf(brick), blow.drift, emit);
}

/** Destroys a brick outright. A chain spreads one ring of explosions at a time. */
export function smashBrick(state: BricksState, brick: Brick, blow: Blow, emit: Emit): void {
  destroy(state, brick, blow, 0, emit);
  const fallen = [{ brick, depth: 0 }];
  for (const { brick: source, depth } of fallen) {
    if (!BRICKS[source.kind].explodes) continue;
    emit({ type: 'explosion', ...centreOf(source), depth });
    for (const neighbour of neighboursOf(state.wall, source)) {
      destroy(
        state,
        neighbour,
        { ...centreOf(neighbour), cause: 'blast', drift: blow.drift },
        depth + 1,
        emit,
      );
      fallen.push({ brick: neighbour, depth: depth + 1 });
    }
  }
}

/** One plain hit. Returns whether it did damage. */
export function strikeBrick(state: BricksState, brick: Brick, blow: Blow, emit: Emit): boolean {
  const { isBreakable, cycle } = BRICKS[brick.kind];
  if (!isBreakable) {
    emit({ type: 'brick-clang', ...describe(brick, blow) });
    return false;
  }
  if (!cycle && brick.strength === 1) {
    smashBrick(state, brick, blow, emit);
    return true;
  }
  emit({ type: 'brick-hit', ...describe(brick, blow), ...award(state, HIT_POINTS) });
  if (cycle) {
    brick.kind = pick(state.random, cycle);
    brick.strength = BRICKS[brick.kind].strength;
  } else {
    brick.strength -= 1;
  }
  return true;
}
