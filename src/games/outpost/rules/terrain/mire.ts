import { type Draft, paintBlob, scatter, somewhereIn } from './draft.ts';
import { BOULDER, layFloor, oval, sitesRound, strewBoulders } from './landmarks.ts';
import { GROUND, HAZARD, POOL } from './terrain.ts';

const SITES = { sites: 8, reach: [0.55, 0.75] } as const;
const BOG_SITES = { sites: 3, reach: [0.4, 0.55] } as const;
const LAKE_WIDTH = [7, 12] as const;
const BOG_WIDTH = [6, 8] as const;
/** How much wider than its lake a boggy shore is, and how far it is off centre. */
const SHORE = { margin: 2, shift: [-2, 2] } as const;
const GROVE = { radius: 5, tries: 24 };
const BOULDER_TRIES = 90;

/** Lakes with boggy shores and groves, by turns, with bogs nearer the base. */
export function layMire(draft: Draft): void {
  layFloor(draft);
  const bog = { tile: HAZARD, over: GROUND };
  const sites = sitesRound(draft, SITES);
  for (const site of sites.filter((_, index) => index % 2 === 0)) {
    const width = somewhereIn(draft, LAKE_WIDTH);
    const shore = { x: site.x + somewhereIn(draft, SHORE.shift), y: site.y };
    paintBlob(draft, site, oval(width), { tile: POOL, over: GROUND });
    paintBlob(draft, shore, oval(width + SHORE.margin), bog);
  }
  for (const site of sitesRound(draft, BOG_SITES))
    paintBlob(draft, site, oval(somewhereIn(draft, BOG_WIDTH)), bog);
  for (const site of sites.filter((_, index) => index % 2 === 1)) {
    scatter(draft, site, GROVE.radius, { ...BOULDER, tries: GROVE.tries });
  }
  strewBoulders(draft, BOULDER_TRIES);
}
