import { stepOf } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL, drawSprite, type Paints } from '../../../draw/cells/dots.ts';
import { smoothedFor } from '../../../draw/cells/smoothing.ts';
import { CellBuffer, type CellSurface } from '../../../draw/cells/surface.ts';
import { STEEL } from '../../../draw/palette.ts';
import { createRandom, randomInteger } from '../../../engine/random.ts';
import { FOUNDRY } from './sceneries/foundry.ts';
import { HARBOUR } from './sceneries/harbour.ts';
import { DRIFT, LANDSCAPE_DOTS, type Landscape, type Prop } from './sceneries/landscape.ts';
import { ORBIT } from './sceneries/orbit.ts';
import { RUINS } from './sceneries/ruins.ts';
import { STORM } from './sceneries/storm.ts';

/** By stage. */
const LANDSCAPES = [RUINS, HARBOUR, FOUNDRY, STORM, ORBIT];
const CELLS_PER_STAR = 32;
const FAINT_STAR = 0x383e62;

/** The scenery. It moves only a few times a second, so the last picture is kept. */
export class Backdrop {
  private kept: { key: string; picture: CellBuffer } | undefined;

  /** `seconds` is how long it has been scrolling. */
  draw(surface: CellSurface, stageIndex: number, seconds: number): void {
    const shifts = Object.values(DRIFT).map((drift) => columnsDrifted(drift, seconds));
    const { colours } = surface.capabilities;
    const key = [stageIndex, colours, surface.width, surface.height, ...shifts].join();
    if (this.kept?.key !== key) {
      const picture = new CellBuffer(surface.width, surface.height);
      const landscape = LANDSCAPES[stageIndex] ?? RUINS;
      // In sixteen colours only a sun or a moon would show, and look like something to dodge.
      const props = colours === '16' ? [] : landscape.props;
      paint(picture.surface(), { ...landscape, ...(colours === '256' && landscape.in256), props }, seconds);
      this.kept = { key, picture };
    }
    surface.paste(this.kept.picture);
  }
}

/** The same on any terminal: on a large one each step costs more, so it takes no more of them. */
function columnsDrifted(drift: number, seconds: number): number {
  return Math.floor(drift * seconds);
}

function paint(surface: CellSurface, { sky, starDepth, props, paints }: Landscape, seconds: number): void {
  for (let y = 0; y < surface.height; y++) {
    surface.fill({ x: 0, y, width: surface.width, height: 1 }, stepOf(sky, y / surface.height));
  }
  drawStars(surface, Math.floor(surface.height * starDepth));
  for (const prop of props) drawProp(surface, prop, paints, seconds);
}

function drawStars(surface: CellSurface, rows: number): void {
  const random = createRandom(0);
  for (let star = 0; star < (surface.width * rows) / CELLS_PER_STAR; star++) {
    const x = randomInteger(random, 0, surface.width - 1);
    const y = randomInteger(random, 0, rows - 1);
    surface.put(x, y, star % 2 === 0 ? '.' : '·', star % 4 === 0 ? STEEL : FAINT_STAR);
  }
}

function drawProp(surface: CellSurface, prop: Prop, paints: Paints, seconds: number): void {
  const { picture, drift, x = 0, rise = 0, every = picture.width } = prop;
  const floor = surface.height * DOTS_PER_CELL;
  const scaled = (dots: number): number => Math.round((dots * floor) / LANDSCAPE_DOTS);
  const top = floor - scaled(rise + picture.height);
  const size = { width: scaled(picture.width), height: scaled(rise + picture.height) - scaled(rise) };
  const period = Math.max(1, scaled(every));
  const first = ((scaled(x) - columnsDrifted(drift, seconds)) % period) - period;
  for (let left = first; left < surface.width; left += period) {
    if (left + size.width <= 0) continue;
    drawSprite(surface, smoothedFor(picture, size), { x: left, y: top, ...size }, paints);
  }
}
