// Each planet's character, in broad strokes. Sizes are in tiles.
import type { Point, Size } from '../../../../engine/geometry.ts';
import { lerp } from '../../../../engine/geometry.ts';
import { headingAt, sine } from '../../../../engine/heading.ts';
import type { PlanetId } from '../planets.ts';
import {
  createSwell,
  type Draft,
  hasRoom,
  paintBlob,
  paintBox,
  paintDisc,
  paintLine,
  type Scatter,
  type Span,
  scatter,
  somewhereIn,
  windingLine,
} from './draft.ts';
import { GROUND, HAZARD, POOL, ROCK } from './terrain.ts';

const CLIFF = { depth: 2, swell: 1.6, cornerCut: 8 };
const BOULDERS: Scatter = { tile: ROCK, over: GROUND, tries: 70, gap: 2 };
const GROVE: Scatter = { ...BOULDERS, tries: 30 };
const GROVE_RADIUS = 5;

const MIRE = { sites: 9, reach: [0.62, 0.82], lake: [7, 11], bog: [5, 7], margin: 3 } as const;
const GLACIER = { sites: 10, reach: [0.55, 0.75], sheet: [10, 15], ridge: [8, 12], hole: [3, 4] } as const;
const CALDERA = {
  sites: 8,
  reach: [0.5, 0.85],
  river: { offset: 16, radius: 1.5, bend: 3, bendLength: 30, slant: 0.25 },
  crossings: [0.2, 0.5, 0.8],
  crossingRadius: 2.6,
  vents: { tile: HAZARD, over: GROUND, tries: 16, gap: 1 },
  ventRadius: 3.5,
  crag: [3, 5],
} as const;
const HOLLOW = {
  sites: 7,
  reach: [0.7, 0.76],
  home: { width: 25, height: 15 },
  island: [11, 14],
  bridgeRadius: 1.8,
  bridgeSteps: 24,
  riftLength: 6,
} as const;

/** Ridges and rifts are this thick, to each side. */
const RIDGE_RADIUS = 1.1;
const RIFT_RADIUS = 0.7;
/** Ovals are wider than tall, like the screen. */
const FLATNESS = 0.75;

function middleOf({ columns, rows }: Draft): Point {
  return { x: columns / 2, y: rows / 2 };
}

function oval(width: number): Size {
  return { width, height: width * FLATNESS };
}

/** Evenly spaced round the middle, in order. A reach of 1 is the map's edge. */
function sitesRound(draft: Draft, { sites, reach }: { sites: number; reach: Span }): Point[] {
  const middle = middleOf(draft);
  const first = somewhereIn(draft, [0, 1]);
  return Array.from({ length: sites }, (_, site) => {
    const heading = headingAt(first + site / sites);
    const share = somewhereIn(draft, reach);
    return { x: middle.x * (1 + heading.x * share), y: middle.y * (1 + heading.y * share) };
  });
}

/** Hollows the map out, leaving an uneven cliff all round. */
function layFloor(draft: Draft, tile: number): void {
  const { columns, rows } = draft;
  const swell = createSwell(draft);
  paintBox(draft, { x: 0, y: 0, width: columns, height: rows }, { tile }, (place) => {
    const across = Math.min(place.x, columns - place.x);
    const down = Math.min(place.y, rows - place.y);
    return (
      Math.min(across, down) > CLIFF.depth + CLIFF.swell * swell(place) && across + down > CLIFF.cornerCut
    );
  });
}

function strewBoulders(draft: Draft): void {
  scatter(draft, middleOf(draft), draft.columns / 2, BOULDERS);
}

/** Lakes with boggy shores, groves and bogs, by turns. */
function layMire(draft: Draft): void {
  layFloor(draft, GROUND);
  const sites = sitesRound(draft, MIRE);
  for (const site of sites.filter((_, index) => index % 2 === 0)) {
    const width = somewhereIn(draft, MIRE.lake);
    const shore = { x: site.x + somewhereIn(draft, [-MIRE.margin, MIRE.margin]), y: site.y };
    paintBlob(draft, site, oval(width), { tile: POOL, over: GROUND });
    paintBlob(draft, shore, oval(somewhereIn(draft, MIRE.bog) + MIRE.margin), { tile: HAZARD, over: GROUND });
  }
  for (const site of sites.filter((_, index) => index % 2 === 1)) scatter(draft, site, GROVE_RADIUS, GROVE);
  strewBoulders(draft);
}

/** Sheets of ice, some with a hole, between long ridges. */
function layGlacier(draft: Draft): void {
  layFloor(draft, GROUND);
  const grain = somewhereIn(draft, [0, 1]);
  sitesRound(draft, GLACIER).forEach((site, index) => {
    if (index % 2 === 0) {
      paintBlob(draft, site, oval(somewhereIn(draft, GLACIER.sheet)), { tile: HAZARD, over: GROUND });
      if (index % 4 === 0) paintBlob(draft, site, oval(somewhereIn(draft, GLACIER.hole)), { tile: POOL });
      return;
    }
    const half = somewhereIn(draft, GLACIER.ridge) / 2;
    for (const turns of [grain, grain + 0.5]) {
      paintLine(draft, windingLine(draft, site, turns, half), RIDGE_RADIUS, { tile: ROCK });
    }
  });
  strewBoulders(draft);
}

function layRiver(draft: Draft, column: number): void {
  const { radius, bend, bendLength, slant } = CALDERA.river;
  const phase = somewhereIn(draft, [0, 1]);
  const lean = somewhereIn(draft, [-slant, slant]);
  const courseAt = (y: number): Point => ({
    x: column + lean * (y - draft.rows / 2) + bend * sine(phase + y / bendLength),
    y,
  });
  for (let y = 0; y < draft.rows; y++) paintDisc(draft, courseAt(y), radius, { tile: POOL, over: GROUND });
  for (const share of CALDERA.crossings) {
    const { x, y } = courseAt(draft.rows * share);
    const reach = CALDERA.crossingRadius;
    const ford = { x: x - reach * 2, y: y - reach / 2, width: reach * 4, height: reach };
    paintBox(draft, ford, { tile: GROUND, over: POOL });
  }
}

/** A river of lava to each side of the base, with crags and fields of vents. */
function layCaldera(draft: Draft): void {
  layFloor(draft, GROUND);
  for (const side of [-1, 1]) layRiver(draft, draft.columns / 2 + side * CALDERA.river.offset);
  sitesRound(draft, CALDERA).forEach((site, index) => {
    const isCrag = index % 2 === 0 && hasRoom(draft, site, CALDERA.crag[0], GROUND);
    if (isCrag) paintBlob(draft, site, oval(somewhereIn(draft, CALDERA.crag)), { tile: ROCK });
    else scatter(draft, site, CALDERA.ventRadius, CALDERA.vents);
  });
  strewBoulders(draft);
}

function layBridge(draft: Draft, from: Point, to: Point): void {
  for (let step = 0; step <= HOLLOW.bridgeSteps; step++) {
    const share = step / HOLLOW.bridgeSteps;
    const place = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
    paintDisc(draft, place, HOLLOW.bridgeRadius, { tile: GROUND });
  }
}

/** A ring of islands round the base's own. Each has two bridges or three, so none is a dead end. */
function layHollow(draft: Draft): void {
  paintBox(draft, { x: 0, y: 0, width: draft.columns, height: draft.rows }, { tile: POOL });
  paintBlob(draft, middleOf(draft), HOLLOW.home, { tile: GROUND });
  const sites = sitesRound(draft, HOLLOW);
  sites.forEach((site, index) => {
    paintBlob(draft, site, oval(somewhereIn(draft, HOLLOW.island)), { tile: GROUND });
    layBridge(draft, site, sites[index + 1] ?? sites[0] ?? site);
    if (index % 2 === 0) layBridge(draft, site, middleOf(draft));
  });
  for (const site of sites) {
    // A rift keeps off the shores, so there is always a way round it.
    const rift = windingLine(draft, site, somewhereIn(draft, [0, 1]), HOLLOW.riftLength);
    const inland = rift.filter((place) => hasRoom(draft, place, 2, GROUND));
    paintLine(draft, inland, RIFT_RADIUS, { tile: HAZARD });
  }
  strewBoulders(draft);
  strewBoulders(draft);
}

export const LAYOUTS: Readonly<Record<PlanetId, (draft: Draft) => void>> = {
  mire: layMire,
  glacier: layGlacier,
  caldera: layCaldera,
  hollow: layHollow,
};
