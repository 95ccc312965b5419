// The skies. They never move, so they cost nothing once sent, and they are dark enough
// to turn into plain black on a terminal with few colours.
import { CellBuffer, type CellSurface } from '../../../draw/cells/surface.ts';
import { mix } from '../../../draw/colour.ts';
import { INK, STEEL } from '../../../draw/palette.ts';
import { createRandom, randomInteger } from '../../../engine/random.ts';
import type { Scenery } from '../look.ts';
import { CITY, ORBIT, SUNRISE } from './skies/classic.ts';
import { DEEP_ORBIT } from './skies/deep-orbit.ts';
import { FOUNDRY } from './skies/foundry.ts';
import type { Sky } from './skies/landscape.ts';
import { MEADOWS } from './skies/meadows.ts';

const CELLS_PER_STAR = 60;
const FAINT_STAR = 0x383e62;
const SKY_BANDS = 7;

const SKIES: Readonly<Record<Scenery, Sky>> = {
  'level-1': SUNRISE,
  'level-2': CITY,
  boss: ORBIT,
  'world-1': MEADOWS,
  'world-2': FOUNDRY,
  'world-3': DEEP_ORBIT,
};

/** Keeps the last scenery that it drew. */
export class Backdrop {
  private kept: { key: string; picture: CellBuffer } | undefined;

  /** `horizon` is the row where the floor begins. */
  draw(surface: CellSurface, scenery: Scenery, horizon: number): void {
    const key = [scenery, surface.capabilities.colours, surface.width, surface.height, horizon].join();
    if (this.kept?.key !== key) this.kept = { key, picture: paint(SKIES[scenery], surface, horizon) };
    surface.paste(this.kept.picture);
  }
}

function paint(scene: Sky, { width, height, capabilities }: CellSurface, horizon: number): CellBuffer {
  const paints = capabilities.colours === '256' ? scene.in256 : scene.paints;
  const { glow, floor, edge } = paints;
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
  scene.landscape(sky, paints);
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
