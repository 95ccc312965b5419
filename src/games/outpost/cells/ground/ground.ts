import { stepOf } from '../../../../draw/cells/animation.ts';
import { DOTS_PER_CELL, frames } from '../../../../draw/cells/dots.ts';
import { CellBuffer, type CellSurface } from '../../../../draw/cells/surface.ts';
import { type Colour, mix } from '../../../../draw/colour.ts';
import { chance } from '../../../../draw/noise.ts';
import { INK, TEXT } from '../../../../draw/palette.ts';
import { contains, type Point } from '../../../../engine/geometry.ts';
import {
  centreOfTile,
  HAZARD,
  POOL,
  ROCK,
  sizeOfTerrain,
  type Terrain,
  TILE,
} from '../../rules/terrain/terrain.ts';
import { PIXELS_PER_DOT, Projection } from '../projection.ts';
import { PAINTS } from '../sprites/paints.ts';
import { type Stage, stamp } from '../stage.ts';
import type { Landscape } from './landscapes.ts';
import { isBare, isPatch, isPaved, isProp, kindAt } from './survey.ts';

/** The share of cells that carry a character, and of tiles that have a crater. */
const DENSITY = { tufts: 0.008, growth: 0.025, ripples: 0.04, crags: 0.14, craters: 0.025 };
/** Faint, or they would be taken for obstacles. */
const CRATER_RELIEF = { dark: 0.35, light: 0.07 };
const CRATERS = frames(`
  .llll. .ll. ..l..
  lddddl lddl l..ld
  .llll. .ll. d....`);
const CRAG = '▒';
const CLIFF = '│';

/** A map, painted once and then shown a window at a time. */
export class Ground {
  private readonly sheet: CellBuffer;
  private readonly stage: Stage;

  constructor(
    readonly terrain: Terrain,
    private readonly landscape: Landscape,
    readonly zoom: number,
  ) {
    const pixels = sizeOfTerrain(terrain);
    const width = (pixels.width * zoom) / PIXELS_PER_DOT;
    const height = (pixels.height * zoom) / PIXELS_PER_DOT;
    const projection = new Projection(zoom, { x: 0, y: 0, width, height });
    this.sheet = new CellBuffer(width, height / DOTS_PER_CELL);
    this.stage = { surface: this.sheet.surface(), projection, seconds: 0, reducedMotion: true };
    for (let y = 0; y < this.sheet.height; y++) {
      for (let x = 0; x < width; x++) this.paintCell(x, y);
    }
    this.paintProps();
  }

  /** `corner` is the dot of the map at the surface's top left. Beyond the map all is rock. */
  draw(surface: CellSurface, corner: Point): void {
    const { width, height, chars, inks, papers } = this.sheet;
    const map = { x: 0, y: 0, width, height };
    const { rock } = this.landscape;
    for (let y = 0; y < surface.height; y++) {
      for (let x = 0; x < surface.width; x++) {
        const cell = { x: x + corner.x, y: y + corner.y / DOTS_PER_CELL };
        const index = cell.y * width + cell.x;
        if (!contains(map, cell)) surface.put(x, y, rock.char, rock.ink, rock.paper);
        else surface.put(x, y, chars[index] ?? ' ', inks[index] ?? TEXT, papers[index] ?? INK);
      }
    }
  }

  private paintCell(x: number, row: number): void {
    const { surface } = this.stage;
    const { rock, cliff, pool, hazard, hazardSpacing, tuft, growth, soil, patch } = this.landscape;
    const y = row * DOTS_PER_CELL;
    const [upper, lower] = [this.colourAt(x, y), this.colourAt(x, y + 1)];
    surface.dot(x, y, upper);
    surface.dot(x, y + 1, lower);
    if (upper !== lower) return;
    const luck = chance(x, row);
    if (upper === rock.paper) surface.put(x, row, luck < DENSITY.crags ? CRAG : rock.char, rock.ink);
    if (upper === cliff) surface.put(x, row, CLIFF, rock.ink);
    if (upper === pool.paper && luck < DENSITY.ripples) surface.put(x, row, pool.char, pool.ink);
    const isMarked = (x + 2 * row + 1) % hazardSpacing === 0;
    if (upper === hazard.paper && isMarked) surface.put(x, row, hazard.char, hazard.ink);
    if (upper === soil && luck < DENSITY.tufts) surface.put(x, row, tuft.char, tuft.ink);
    if (upper === patch && luck < DENSITY.growth) surface.put(x, row, growth.char, growth.ink);
  }

  private colourAt(x: number, y: number): Colour {
    const { landscape, terrain, zoom } = this;
    const { projection } = this.stage;
    const kindBeside = (across: number, down: number): number =>
      kindAt(terrain, projection.placeOf({ x: x + across, y: y + down }));
    switch (kindBeside(0, 0)) {
      case ROCK:
        return kindBeside(0, DOTS_PER_CELL * zoom) === ROCK ? landscape.rock.paper : landscape.cliff;
      case POOL: {
        const around = [kindBeside(1, 0), kindBeside(-1, 0), kindBeside(0, 1), kindBeside(0, -1)];
        return around.every((kind) => kind === POOL) ? landscape.pool.paper : landscape.shore;
      }
      case HAZARD:
        return landscape.hazard.paper;
      default:
        if (isPaved(terrain, projection.placeOf({ x, y }))) return PAINTS.d;
        return isPatch(projection.placeOf({ x, y })) ? landscape.patch : landscape.soil;
    }
  }

  private paintCrater(place: Point, variety: number): void {
    const floor = isPatch(place) ? this.landscape.patch : this.landscape.soil;
    const paints = { d: mix(floor, INK, CRATER_RELIEF.dark), l: mix(floor, TEXT, CRATER_RELIEF.light) };
    stamp(this.stage, stepOf(CRATERS, variety), place, paints);
  }

  private paintProps(): void {
    const { terrain, landscape } = this;
    for (let row = 0; row < terrain.rows; row++) {
      for (let column = 0; column < terrain.columns; column++) {
        const { x, y } = centreOfTile(column, row);
        const luck = chance(column, row);
        if (luck < DENSITY.craters && isBare(terrain, column, row))
          this.paintCrater({ x, y }, luck / DENSITY.craters);
        if (!isProp(terrain, column, row)) continue;
        if (landscape.hasPlainProps) this.paintBlock({ x, y });
        // It stands on its tile, and rises a dot above it.
        else
          stamp(
            this.stage,
            stepOf(landscape.props, luck),
            { x, y: y - PIXELS_PER_DOT },
            landscape.propPaints,
          );
      }
    }
  }

  private paintBlock(centre: Point): void {
    const { surface, projection } = this.stage;
    const side = TILE * projection.dotsPerPixel;
    const { x, y } = projection.dotsAround(centre, { width: side, height: side });
    const { ink, paper } = this.landscape.rock;
    for (let down = 0; down < side; down += DOTS_PER_CELL) {
      surface.text(x, (y + down) / DOTS_PER_CELL, CRAG.repeat(side), ink, paper);
    }
  }
}
