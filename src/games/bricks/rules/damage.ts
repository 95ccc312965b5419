import type { Point } from '../../../engine/geometry.ts';
import { pick } from '../../../engine/random.ts';
import { centreOf } from './board.ts';
import { BRICKS, type BrickKind } from './brick-kinds.ts';
import { dropFrom } from './capsules.ts';
import type { BrickBlow, Cause, Emit } from './events.ts';
import { growAround } from './growing.ts';
import { startHealing } from './healing.ts';
import type { Brick, BricksState } from './state.ts';
import { boxOf, kindShown, neighboursOf, removeBrick, sightOf, strengthShown } from './wall.ts';

export interface Blow extends Point {
  readonly cause: Cause;
  /** The sideways speed that it gives to what drops, in columns a tick. */
  readonly drift: number;
  /** Whether the brick that it lands on explodes, whatever its kind. */
  readonly isExplosive?: boolean;
}

const HIT_POINTS = 1;

export function describe(brick: Brick, { x, y, cause }: Blow): BrickBlow {
  return { x, y, cause, box: boxOf(brick), kind: kindShown(brick) };
}

/** Returns the streak. */
function award(state: BricksState, points: number): number {
  state.score += points;
  state.streak += 1;
  return state.streak;
}

function noteProgress(state: BricksState): void {
  state.quietTicks = 0;
  state.awayTicks = 0;
}

function destroy(state: BricksState, brick: Brick, blow: Blow, depth: number, emit: Emit): void {
  const { x, y, cause, box, kind } = describe(brick, blow);
  const points = strengthShown(state, brick);
  removeBrick(state.wall, brick);
  noteProgress(state);
  emit({ type: 'brick-break', x, y, cause, box, kind, points, streak: award(state, points), depth });
  dropFrom(state, brick, blow.drift, emit);
}

/** Destroys a brick outright. A chain spreads one ring of explosions at a time, and seeds grow after it. */
export function smashBrick(state: BricksState, brick: Brick, blow: Blow, emit: Emit): void {
  destroy(state, brick, blow, 0, emit);
  const fallen = [{ brick, depth: 0 }];
  for (const { brick: source, depth } of fallen) {
    if (!BRICKS[source.kind].explodes && !(source === brick && blow.isExplosive)) continue;
    emit({ type: 'explosion', ...centreOf(source), depth });
    for (const neighbour of neighboursOf(state.wall, source)) {
      if (BRICKS[neighbour.kind].withstands?.includes('blast')) continue;
      const { x, y } = centreOf(neighbour);
      destroy(state, neighbour, { x, y, cause: 'blast', drift: blow.drift }, depth + 1, emit);
      fallen.push({ brick: neighbour, depth: depth + 1 });
    }
  }
  if (blow.cause === 'lightning') return;
  for (const each of fallen) if (BRICKS[each.brick.kind].grows) growAround(state, each.brick, emit);
}

/** It falls apart by itself: it scores nothing, and drops nothing. */
export function crumble(state: BricksState, brick: Brick, emit: Emit): void {
  removeBrick(state.wall, brick);
  emit({ type: 'brick-break', ...sightOf(brick), cause: 'blast', points: 0, streak: state.streak, depth: 0 });
}

function become(brick: Brick, kind: BrickKind): void {
  brick.kind = kind;
  brick.strength = BRICKS[kind].strength;
}

/** One plain hit. Returns whether it did damage that lasts: a healer could keep a ball busy for ever. */
export function strikeBrick(state: BricksState, brick: Brick, blow: Blow, emit: Emit): boolean {
  const { isBreakable, cycle, hides, heals } = BRICKS[brick.kind];
  if (isBreakable && (blow.isExplosive || (!cycle && brick.strength === 1))) {
    smashBrick(state, brick, blow, emit);
    return true;
  }
  const { x, y, cause, box, kind } = describe(brick, blow);
  if (!isBreakable) {
    emit({ type: 'brick-clang', x, y, cause, box, kind });
    return false;
  }
  emit({ type: 'brick-hit', x, y, cause, box, kind, points: HIT_POINTS, streak: award(state, HIT_POINTS) });
  const next = cycle ? pick(state.random, cycle) : hides;
  if (next) become(brick, next);
  else brick.strength -= 1;
  state.wall.edits += 1;
  if (hides) emit({ type: 'brick-reveal', ...sightOf(brick) });
  if (heals) startHealing(state.wall, brick);
  else noteProgress(state);
  return !heals;
}
