import { lerp, type Point } from '../../../../engine/geometry.ts';
import {
  createSwell,
  type Draft,
  hasRoom,
  paintBlob,
  paintBox,
  paintDisc,
  paintLine,
  somewhereIn,
  windingLine,
} from './draft.ts';
import { middleOf, oval, sitesRound, strewBoulders } from './landmarks.ts';
import { GROUND, HAZARD, POOL } from './terrain.ts';

const SITES = { sites: 6, reach: [0.69, 0.73] } as const;
const HOME = { width: 24, height: 15 };
const ISLAND_WIDTH = [14, 17] as const;
const BRIDGE = { radius: 1.7, steps: 24 };
const RIFT = { length: 6, radius: 0.8, shoreGap: 2 };
/** The width of the void round the map, and how far it strays from that. */
const MOAT = { width: 3.2, swell: 1.6 };
const CRYSTAL_TRIES = 900;

function layBridge(draft: Draft, from: Point, to: Point): void {
  for (let step = 0; step <= BRIDGE.steps; step++) {
    const share = step / BRIDGE.steps;
    const place = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
    paintDisc(draft, place, BRIDGE.radius, { tile: GROUND });
  }
}

/** Land that reached the map's border would end there in a straight line. */
function layMoat(draft: Draft): void {
  const { columns, rows } = draft;
  const swell = createSwell(draft);
  paintBox(draft, { x: 0, y: 0, width: columns, height: rows }, { tile: POOL }, (place) => {
    const inland = Math.min(place.x, columns - place.x, place.y, rows - place.y);
    return inland < MOAT.width + MOAT.swell * swell(place);
  });
}

/** A ring of islands round the base's own. Each has two bridges or three, so none is a dead end. */
export function layHollow(draft: Draft): void {
  paintBox(draft, { x: 0, y: 0, width: draft.columns, height: draft.rows }, { tile: POOL });
  paintBlob(draft, middleOf(draft), HOME, { tile: GROUND });
  const sites = sitesRound(draft, SITES);
  sites.forEach((site, index) => {
    paintBlob(draft, site, oval(somewhereIn(draft, ISLAND_WIDTH)), { tile: GROUND });
    layBridge(draft, site, sites[index + 1] ?? sites[0] ?? site);
    if (index % 2 === 0) layBridge(draft, site, middleOf(draft));
  });
  layMoat(draft);
  for (const site of sites) {
    // A rift keeps off the shores, so there is always a way round it.
    const rift = windingLine(draft, site, somewhereIn(draft, [0, 1]), RIFT.length);
    const inland = rift.filter((place) => hasRoom(draft, place, RIFT.shoreGap, GROUND));
    paintLine(draft, inland, RIFT.radius, { tile: HAZARD });
  }
  strewBoulders(draft, CRYSTAL_TRIES);
}
