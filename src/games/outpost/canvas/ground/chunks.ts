// The land, painted once, a square at a time, as it comes near the view.

import { blankSurface, cellsIn, grown, type OwnSurface } from '../../../../draw/canvas/areas.ts';
import { PixelBrush } from '../../../../draw/canvas/pixel-brush.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../../draw/canvas/stamper.ts';
import { css } from '../../../../draw/colour.ts';
import { chance } from '../../../../draw/noise.ts';
import { type Box, contains, type Point } from '../../../../engine/geometry.ts';
import { GROUND, ROCK } from '../../rules/terrain/terrain.ts';
import { buildingsOn, isBerth, LANDING_PAD } from './base.ts';
import { type Litter, litterBy } from './litter.ts';
import type { Prop } from './props.ts';
import { type Glaze, glazeAt } from './shading.ts';
import { isTrail, type Land, patchDepth } from './soil.ts';

/** Small enough that painting one is lost in a frame. */
const CHUNK = 48;
/** Chunks are kept together in squares of this side, so that a frame copies few. */
const SLAB = 4 * CHUNK;
/** More chunks than lie across any map and the sight beyond it. */
const MOST_COLUMNS = 1024;
/** There is one spot for litter in each square of this side. */
const LITTER_SPACING = 12;
/** No litter or light reaches further than this from its place. */
const REACH = 24;
/** Litter keeps so far from a cliff's foot or brink, which is below its top. */
const CLIFF_CLEARANCE = 14;
/** The ship's feet, and so its pad, are this far down its berth. */
const PAD_DOWN = 0.7;

export class Chunks {
  private readonly painted = new Set<number>();
  private readonly slabs = new Map<number, OwnSurface>();
  private readonly berths: readonly Box[];
  /** Kept for its sprites. */
  private stamper: Stamper | undefined;

  constructor(
    private readonly land: Land,
    private readonly litter: Litter,
    private readonly props: readonly Prop[],
  ) {
    this.berths = buildingsOn(land.relief.terrain).filter(isBerth);
  }

  /** Onto a context whose corner is the area's. Pools are left clear. */
  draw(context: CanvasRenderingContext2D, area: Box): void {
    for (const cell of cellsIn(area, CHUNK)) if (!this.painted.has(keyOf(cell))) this.lay(cell);
    for (const cell of cellsIn(area, SLAB))
      context.drawImage(this.slabAt(cell).canvas, cell.x * SLAB - area.x, cell.y * SLAB - area.y);
  }

  /** Paints one chunk ahead of need, so that a walk never meets a whole row of new ones. */
  prepareAround(area: Box): void {
    const next = cellsIn(grown(area, CHUNK), CHUNK).find((cell) => !this.painted.has(keyOf(cell)));
    if (next) this.lay(next);
  }

  private slabAt(cell: Point): OwnSurface {
    const slab = this.slabs.get(keyOf(cell)) ?? blankSurface({ width: SLAB, height: SLAB });
    this.slabs.set(keyOf(cell), slab);
    return slab;
  }

  private lay(cell: Point): void {
    const area = { x: cell.x * CHUNK, y: cell.y * CHUNK, width: CHUNK, height: CHUNK };
    const slab = { x: Math.floor(area.x / SLAB), y: Math.floor(area.y / SLAB) };
    const camera = { x: -slab.x * SLAB, y: -slab.y * SLAB, scale: 1 };
    const stamper = new Stamper(this.slabAt(slab), camera, this.stamper);
    this.stamper = stamper;
    this.glaze(stamper, area);
    stamper.within(area, () => this.decorate(stamper, area));
    this.painted.add(keyOf(cell));
  }

  private glaze({ surface: { context }, camera }: Stamper, area: Box): void {
    const image = context.createImageData(CHUNK, CHUNK);
    const pixels = new Uint32Array(image.data.buffer);
    for (let y = 0; y < CHUNK; y++) {
      for (let x = 0; x < CHUNK; x++)
        pixels[y * CHUNK + x] = bytesOf(glazeAt(this.land, area.x + x, area.y + y));
    }
    context.putImageData(image, area.x + camera.x, area.y + camera.y);
  }

  private decorate(stamper: Stamper, area: Box): void {
    const near = grown(area, REACH);
    for (const cell of cellsIn(near, LITTER_SPACING)) this.strew(stamper, cell);
    for (const { x, y, width, height } of this.berths)
      stamper.stamp(LANDING_PAD, { x: x + width / 2, y: y + height * PAD_DOWN });
    const brush = new PixelBrush(stamper.surface.context, stamper.camera);
    for (const { x, y, glow } of this.props.filter((prop) => contains(near, prop))) {
      brush.oval(x + 2, y - 2, 10, 4, css(this.land.look.ink, 0.45));
      if (glow !== undefined) brush.pool(x, y - 5, REACH - 2, glow, 0.09);
    }
  }

  private strew(stamper: Stamper, cell: Point): void {
    const { land, litter } = this;
    const x = Math.floor((cell.x + chance(cell.x, cell.y, 1)) * LITTER_SPACING);
    const y = Math.floor((cell.y + chance(cell.x, cell.y, 2)) * LITTER_SPACING);
    const kind = land.relief.kindAt(x, y);
    const isPatch = patchDepth(land, x, y) > 0.02 && !isTrail(land, x, y);
    const onGround = isPatch ? litter.patch : litter.soil;
    const sprite = litterBy(
      kind === ROCK ? litter.plateau : onGround,
      chance(cell.x + land.shift, cell.y, 3),
    );
    if (sprite && this.hasRoom(sprite, { x, y }, kind === ROCK ? ROCK : GROUND))
      stamper.stamp(sprite, { x, y });
  }

  private hasRoom({ bounds }: Sprite, { x, y }: Point, kind: number): boolean {
    const { relief } = this.land;
    const bottom = bounds.y + bounds.height + (kind === ROCK ? CLIFF_CLEARANCE : 1);
    return [bounds.x - 1, 0, bounds.x + bounds.width + 1].every((right) =>
      [bounds.y - 2, 0, bottom].every(
        (down) => relief.kindAt(x + right, y + down) === kind && relief.base.at(x + right, y + down) < 0.05,
      ),
    );
  }
}

function keyOf({ x, y }: Point): number {
  return y * MOST_COLUMNS + x;
}

/** As an image keeps a pixel: red in the lowest byte, and opacity in the highest. */
function bytesOf(glaze: Glaze): number {
  return (~glaze & 0xff00_0000) | ((glaze & 0xff) << 16) | (glaze & 0xff00) | ((glaze >> 16) & 0xff);
}
