// Where the seed puts the backpack, the calculator and the apple.
import type { Range } from '../../../engine/game.ts';
import { pick, type Random } from '../../../engine/random.ts';
import { type ItemKind, PRIZE_KINDS } from './item-kinds.ts';
import { gridOf, ITEM_LETTERS, itemOf, LETTERS, letterOf, type Plan, tilesWith } from './plans/plan.ts';
import type { Route } from './plans/route.ts';
import { Steps } from './plans/steps.ts';

/**
 * The extra steps that fetching a prize takes. Five points buy 25, so there is a bargain, a close call and a
 * trap, and no seed is much luckier than another.
 */
const DETOURS: readonly Range[] = [
  { min: 2, max: 12 },
  { min: 28, max: 60 },
  { min: 14, max: 24 },
];

export interface Prize {
  readonly kind: ItemKind;
  readonly tile: number;
}

/** For each tile that can be fetched from on some leg of the route, the fewest steps that this adds. */
export function measureDetours(plan: Plan, { stops }: Route, tiles: readonly number[]): Map<number, number> {
  const detours = new Map<number, number>();
  const exits = tilesWith(plan, LETTERS.exit);
  for (const [piecesHeld, from] of stops.slice(0, -1).entries()) {
    const grid = gridOf(plan, piecesHeld);
    // An exit ends the floor, so nothing is fetched through one.
    for (const exit of exits) grid.open[exit] = 0;
    const isLastLeg = piecesHeld === stops.length - 2;
    const there = new Steps(grid, [from]);
    const onwards = new Steps(grid, isLastLeg ? exits : stops.slice(piecesHeld + 1, piecesHeld + 2));
    for (const tile of tiles) {
      if (!there.reaches(tile) || !onwards.reaches(tile)) continue;
      const detour = there.to(tile) + onwards.to(tile) - onwards.to(from);
      detours.set(tile, Math.min(detour, detours.get(tile) ?? detour));
    }
  }
  return detours;
}

/** The tiles within a range of detours, or else those nearest to it. */
function bestFor(detours: ReadonlyMap<number, number>, { min, max }: Range): number[] {
  let best: number[] = [];
  let leastMiss = Infinity;
  for (const [tile, detour] of detours) {
    const miss = Math.max(min - detour, detour - max, 0);
    if (miss > leastMiss) continue;
    if (miss < leastMiss) best = [];
    leastMiss = miss;
    best.push(tile);
  }
  return best;
}

function markedPrizes(plan: Plan): Prize[] {
  return tilesWith(plan, Object.keys(ITEM_LETTERS).join('')).flatMap((tile) => {
    const kind = itemOf(letterOf(plan, tile));
    return kind ? [{ kind, tile }] : [];
  });
}

/** Those that the plan marks, and the missing kinds on its spots. A plan with neither gets them on bare floor. */
export function placePrizes(plan: Plan, route: Route, random: Random): Prize[] {
  const prizes = markedPrizes(plan);
  const spots = tilesWith(plan, LETTERS.spot);
  const isUnmarked = prizes.length === 0 && spots.length === 0;
  const places = isUnmarked ? tilesWith(plan, LETTERS.corridor + LETTERS.room) : spots;
  const detours = measureDetours(plan, route, places);
  for (const range of DETOURS) {
    const missing = PRIZE_KINDS.filter((kind) => prizes.every((prize) => prize.kind !== kind));
    if (missing.length === 0 || detours.size === 0) break;
    const tile = pick(random, bestFor(detours, range));
    detours.delete(tile);
    prizes.push({ kind: pick(random, missing), tile });
  }
  return prizes;
}
