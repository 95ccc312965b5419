import type { Point } from '../../../../engine/geometry.ts';
import { sine } from '../../../../engine/heading.ts';
import { type Draft, hasRoom, paintBlob, paintBox, paintDisc, scatter, somewhereIn } from './draft.ts';
import { layFloor, oval, sitesRound, strewBoulders } from './landmarks.ts';
import { GROUND, HAZARD, POOL, ROCK } from './terrain.ts';

const SITES = { sites: 10, reach: [0.45, 0.8] } as const;
const RIVER = { offset: 14, radius: 1.8, bend: 2.5, bendLength: 24, slant: 0.3 };
/** Each is a share of the way down the map. */
const FORDS = [0.22, 0.5, 0.78];
const FORD = { width: 10, height: 3 };
const VENTS = { tile: HAZARD, over: GROUND, tries: 16, gap: 1 };
const VENT_FIELD_RADIUS = 3.5;
const CRAG_WIDTH = [3, 6] as const;
const BOULDER_TRIES = 160;

function layRiver(draft: Draft, column: number): void {
  const { radius, bend, bendLength, slant } = RIVER;
  const phase = somewhereIn(draft, [0, 1]);
  const lean = somewhereIn(draft, [-slant, slant]);
  const courseAt = (y: number): Point => ({
    x: column + lean * (y - draft.rows / 2) + bend * sine(phase + y / bendLength),
    y,
  });
  for (let y = 0; y < draft.rows; y++) paintDisc(draft, courseAt(y), radius, { tile: POOL, over: GROUND });
  for (const share of FORDS) {
    const { x, y } = courseAt(draft.rows * share);
    const ford = { x: x - FORD.width / 2, y: Math.round(y - FORD.height / 2), ...FORD };
    paintBox(draft, ford, { tile: GROUND, over: POOL });
  }
}

/** A river of lava to each side of the base, with crags and fields of vents. */
export function layCaldera(draft: Draft): void {
  layFloor(draft);
  for (const side of [-1, 1]) layRiver(draft, draft.columns / 2 + side * RIVER.offset);
  sitesRound(draft, SITES).forEach((site, index) => {
    const isCrag = index % 2 === 0 && hasRoom(draft, site, CRAG_WIDTH[0], GROUND);
    if (isCrag) paintBlob(draft, site, oval(somewhereIn(draft, CRAG_WIDTH)), { tile: ROCK });
    else scatter(draft, site, VENT_FIELD_RADIUS, VENTS);
  });
  strewBoulders(draft, BOULDER_TRIES);
}
