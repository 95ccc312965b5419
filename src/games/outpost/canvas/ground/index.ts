import { blankSurface, cellsIn, grown, type OwnSurface } from '../../../../draw/canvas/areas.ts';
import { areaShown, type Camera } from '../../../../draw/canvas/camera.ts';
import { PixelBrush } from '../../../../draw/canvas/pixel-brush.ts';
import type { Surface } from '../../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../../draw/canvas/stamper.ts';
import { chance } from '../../../../draw/noise.ts';
import { type Box, contains, type Point } from '../../../../engine/geometry.ts';
import type { Entity } from '../../rules/entity.ts';
import type { PlanetId } from '../../rules/planets.ts';
import { centreOfTile, HAZARD, POOL, type Terrain, TILE, tileIn } from '../../rules/terrain/terrain.ts';
import { Chunks } from './chunks.ts';
import { HAZARD_FLOORS } from './hazard-floors.ts';
import { LANDSCAPES } from './landscapes.ts';
import { drawCurrents } from './liquids.ts';
import { LITTER } from './litter.ts';
import { type Prop, propsOf } from './props.ts';
import { Relief } from './relief.ts';
import { drawTwinkle, drawVentHeat, STIRRINGS, type Tools } from './stirrings.ts';
import { drawMotes } from './weather.ts';

/** A view's frame is one. */
interface Moment {
  readonly seconds: number;
  readonly reducedMotion: boolean;
  readonly state: { readonly entities: readonly Entity[] };
}

/** Nothing that stands or stirs reaches further than this from its place. */
const REACH = 24;
const BEAT_SECONDS = 2.8;
/** A map's tiles choose one of so many layouts of patches and trails. */
const SHIFTS = 97;

/** One planet's ground. Keep it for as long as its terrain is the world's. */
export class Ground {
  private readonly props: readonly Prop[];
  private readonly chunks: Chunks;
  /** The floor is put together here, a pixel to a pixel, and then enlarged in one copy. */
  private easel: OwnSurface | undefined;
  /** Kept for its sprites. */
  private stamper: Stamper | undefined;

  constructor(
    readonly terrain: Terrain,
    private readonly planet: PlanetId,
  ) {
    const land = {
      relief: new Relief(terrain, LANDSCAPES[planet].isAdrift),
      look: LANDSCAPES[planet],
      shift: terrain.tiles.reduce((sum, tile) => sum + tile, 0) % SHIFTS,
      hazardColour: HAZARD_FLOORS[planet],
    };
    this.props = propsOf(terrain, planet);
    this.chunks = new Chunks(land, LITTER[planet], this.props);
  }

  /** Covers the whole surface with the floor. */
  draw(surface: Surface, camera: Camera, moment: Moment): void {
    const shown = areaShown(camera, surface);
    const area = {
      x: Math.floor(shown.x),
      y: Math.floor(shown.y),
      width: Math.ceil(shown.width) + 1,
      height: Math.ceil(shown.height) + 1,
    };
    if (this.easel?.width !== area.width || this.easel.height !== area.height)
      this.easel = blankSurface(area);
    this.compose(this.easel, area, moment);
    const { context } = surface;
    const { scale } = camera;
    context.save();
    // Shrunk without smoothing, the art would shimmer.
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(
      this.easel.canvas,
      camera.x + area.x * scale,
      camera.y + area.y * scale,
      area.width * scale,
      area.height * scale,
    );
    context.restore();
    this.chunks.prepareAround(area);
  }

  /** What stands in an area of the map, to be sorted among the actors by `y`. Their shadows are on the floor. */
  propsIn(area: Box): Prop[] {
    const near = grown(area, REACH);
    return this.props.filter((prop) => contains(near, prop));
  }

  /** Over the actors. */
  drawWeather(surface: Surface, camera: Camera, { seconds, reducedMotion }: Moment): void {
    if (!reducedMotion)
      drawMotes(new Stamper(surface, camera), this.planet, areaShown(camera, surface), seconds);
  }

  private compose(easel: Surface, area: Box, { seconds, reducedMotion, state }: Moment): void {
    const { terrain, planet } = this;
    const time = reducedMotion ? 0 : seconds;
    const beatAt = ({ x, y }: Point): number => (time / BEAT_SECONDS + chance(x, y)) % 1;
    const camera = { x: -area.x, y: -area.y, scale: 1 };
    this.stamper = new Stamper(easel, camera, this.stamper);
    const tools: Tools = { sheet: this.stamper, brush: new PixelBrush(easel.context, camera) };
    const tiles = cellsIn(grown(area, TILE), TILE);

    if (LANDSCAPES[planet].isAdrift || tiles.some(({ x, y }) => tileIn(terrain, x, y) === POOL)) {
      this.stamper.fill(area, LANDSCAPES[planet].pool[2]);
      drawCurrents(this.stamper, planet, area, time);
    }
    this.chunks.draw(easel.context, area);
    for (const tile of tiles) {
      if (tileIn(terrain, tile.x, tile.y) === HAZARD)
        STIRRINGS[planet](tools, centreOfTile(tile.x, tile.y), beatAt(tile));
    }
    for (const prop of this.propsIn(area)) {
      if (prop.glow !== undefined) drawTwinkle(tools, prop, prop.glow, beatAt(prop));
    }
    for (const { warning, position } of state.entities) {
      if (warning?.kind === 'vent' && contains(grown(area, REACH), position))
        drawVentHeat(tools, position, warning);
    }
  }
}
