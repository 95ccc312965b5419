import { type Draft, paintBlob, paintLine, somewhereIn, windingLine } from './draft.ts';
import { layFloor, oval, sitesRound, strewBoulders } from './landmarks.ts';
import { GROUND, HAZARD, POOL, ROCK } from './terrain.ts';

const SITES = { sites: 10, reach: [0.52, 0.72] } as const;
const SHEET_WIDTH = [10, 15] as const;
const HOLE_WIDTH = [3, 4] as const;
const RIDGE_LENGTH = [8, 12] as const;
const RIDGE_RADIUS = 1.1;
const BOULDER_TRIES = 300;

/** Sheets of ice, some with a hole, between long ridges. */
export function layGlacier(draft: Draft): void {
  layFloor(draft);
  const grain = somewhereIn(draft, [0, 1]);
  sitesRound(draft, SITES).forEach((site, index) => {
    if (index % 2 === 0) {
      paintBlob(draft, site, oval(somewhereIn(draft, SHEET_WIDTH)), { tile: HAZARD, over: GROUND });
      if (index % 4 === 0) paintBlob(draft, site, oval(somewhereIn(draft, HOLE_WIDTH)), { tile: POOL });
      return;
    }
    const half = somewhereIn(draft, RIDGE_LENGTH) / 2;
    for (const turns of [grain, grain + 0.5]) {
      paintLine(draft, windingLine(draft, site, turns, half), RIDGE_RADIUS, { tile: ROCK });
    }
  });
  strewBoulders(draft, BOULDER_TRIES);
}
