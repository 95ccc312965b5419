// The skies. They never move, so they cost nothing once sent, and they are dark enough
// to turn into plain black on a terminal with few colours.
import { DOTS_PER_CELL, fillDots, fillOval } from '../../../draw/cells/dots.ts';
import { CellBuffer, type CellSurface } from '../../../draw/cells/surface.ts';
import { type Colour, mix } from '../../../draw/colour.ts';
import { INK, STEEL } from '../../../draw/palette.ts';
import type { Size } from '../../../engine/geometry.ts';
import { createRandom, randomInteger } from '../../../engine/random.ts';
import type { Scenery } from '../look.ts';

const CELLS_PER_STAR = 60;
const FAINT_STAR = 0x383e62;
const SKY_BANDS = 7;

/** Paints what stands on the horizon. The surface ends there. */
type Landscape = (sky: CellSurface) => void;

interface Sky {
  /** The sky's colour at the horizon. */
  readonly glow: Colour;
  readonly floor: Colour;
  /** The floor's far edge, which catches the glow. */
  readonly edge: Colour;
  readonly landscape: Landscape;
}

const SKIES: Readonly<Record<Scenery, Sky>> = {
  'level-1': { glow: 0x45203f, floor: 0x14122a, edge: 0x2b1a38, landscape: drawSunrise },
  'level-2': { glow: 0x193454, floor: 0x0c1426, edge: 0x142a40, landscape: drawCity },
  boss: { glow: 0x2c1a52, floor: 0x120e26, edge: 0x241846, landscape: drawOrbit },
};

/** Keeps the last scenery that it drew. */
export class Backdrop {
  private kept: { key: string; picture: CellBuffer } | undefined;

  /** `horizon` is the row where the floor begins. */
  draw(surface: CellSurface, scenery: Scenery, horizon: number): void {
    const key = [scenery, surface.width, surface.height, horizon].join();
    if (this.kept?.key !== key) this.kept = { key, picture: paint(SKIES[scenery], surface, horizon) };
    surface.paste(this.kept.picture);
  }
}

function paint({ glow, floor, edge, landscape }: Sky, { width, height }: Size, horizon: number): CellBuffer {
  const picture = new CellBuffer(width, height);
  const surface = picture.surface();
  surface.clear(floor);
  for (let row = 0; row < horizon; row++) {
    const depth = ((row + 1) / horizon) ** 2;
    surface.fill(
      { x: 0, y: row, width, height: 1 },
      mix(INK, glow, Math.floor(depth * SKY_BANDS) / (SKY_BANDS - 1)),
    );
  }
  const sky = surface.region({ x: 0, y: 0, width, height: horizon });
  drawStars(sky);
  landscape(sky);
  surface.fill({ x: 0, y: horizon, width, height: 1 }, edge);
  return picture;
}

function drawStars(sky: CellSurface): void {
  const random = createRandom(0);
  for (let star = 0; star < (sky.width * sky.height) / CELLS_PER_STAR; star++) {
    const x = randomInteger(random, 0, sky.width - 1);
    const y = randomInteger(random, 0, Math.floor(sky.height * 0.7));
    sky.put(x, y, star % 2 === 0 ? '.' : '·', star % 4 === 0 ? STEEL : FAINT_STAR);
  }
}

/** Landscapes are measured in these, about a dot each at 80x24, so that they grow with the surface. */
function unitOf(sky: CellSurface): number {
  return sky.height / 20;
}

function drawRidge(sky: CellSurface, colour: Colour, peakUnits: number, phase: number): void {
  const unit = unitOf(sky);
  const horizon = sky.height * DOTS_PER_CELL;
  for (let x = 0; x < sky.width; x++) {
    const zigzag = (period: number): number => Math.abs((((x / unit + phase) % period) / period) * 2 - 1);
    // The middle is left low, as a valley for the sun and the banners.
    const slope = 0.35 + 0.65 * Math.abs((2 * x) / sky.width - 1);
    const height = Math.round((0.25 + 0.5 * zigzag(23) + 0.25 * zigzag(11)) * slope * peakUnits * unit);
    fillDots(sky, { x, y: horizon - height, width: 1, height }, colour);
  }
}

function drawSunrise(sky: CellSurface): void {
  const horizon = sky.height * DOTS_PER_CELL;
  const sun: readonly (readonly [radiusUnits: number, colour: Colour])[] = [
    [13, 0x4a2240],
    [10, 0x63323c],
  ];
  for (const [radiusUnits, colour] of sun) {
    const radius = Math.round(radiusUnits * unitOf(sky));
    const corner = { x: (sky.width >> 1) - radius, y: horizon - radius };
    fillOval(sky, { ...corner, width: 2 * radius, height: 2 * radius }, colour);
  }
  drawRidge(sky, 0x2a1a40, 17, 3);
  drawRidge(sky, 0x1b1533, 9, 15);
}

function drawCity(sky: CellSurface): void {
  drawTowers(sky, 0x12203b, 6);
  drawTowers(sky, 0x0f182f, 4, 0x3a382f);
}

function drawTowers(sky: CellSurface, colour: Colour, tallestUnits: number, windowLight?: Colour): void {
  const random = createRandom(tallestUnits);
  for (let x = 0; x < sky.width; ) {
    const width = randomInteger(random, 3, 7);
    const height = Math.ceil(randomInteger(random, 1, tallestUnits) * unitOf(sky));
    sky.fill({ x, y: sky.height - height, width, height }, colour);
    for (let floor = 1; floor < height && windowLight !== undefined; floor++) {
      sky.dot(x + randomInteger(random, 1, width - 2), (sky.height - floor) * DOTS_PER_CELL, windowLight);
    }
    x += width + randomInteger(random, 0, 1);
  }
}

function drawOrbit(sky: CellSurface): void {
  const unit = unitOf(sky);
  const radius = Math.round(6 * unit);
  const centre = { x: Math.round(sky.width * 0.78), y: Math.round(31 * unit) };
  const globe = { x: centre.x - radius, y: centre.y - radius, width: 2 * radius, height: 2 * radius };
  fillOval(sky, globe, 0x271d4d);
  fillOval(sky, { ...globe, width: globe.width - 2, height: globe.height - 2 }, 0x33275e);
  for (let along = -2 * radius + 1; along < 2 * radius - 1; along++) {
    sky.dot(centre.x + along, centre.y - Math.round(along / 4), 0x463563);
  }
  drawRidge(sky, 0x1a1338, 8, 9);
}
