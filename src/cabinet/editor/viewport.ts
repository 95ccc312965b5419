import { type Box, clamp, type Point, type Size } from '../../engine/geometry.ts';

/** In the page's pixels, around the grid. */
const MARGIN = 14;
/** The height of a cell: as large as the whole grid is shown, and as far as it can be zoomed. */
const LARGEST_FITTED_CELL = 76;
const LARGEST_CELL = 112;
/** In the surface's pixels. From here on a cell is whole pixels, so that no seam shows in its art. */
const SMALLEST_WHOLE_CELL = 6;
/** In the page's pixels. A flat cell that would be lower is drawn taller, where there is room, for a finger's sake. */
const LOWEST_FLAT_CELL = 18;

/** Which part of a grid a surface shows, and how large. */
export class Viewport {
  private surface: Size = { width: 1, height: 1 };
  private grid: Size = { width: 1, height: 1 };
  /** The surface's pixels to one of the page's. */
  private density = 1;
  /** Of a cell. Without one, the whole grid is shown. */
  private zoomedHeight: number | undefined;
  /** In cells. */
  private centre: Point = { x: 0, y: 0 };

  constructor(private readonly trueAspect: number) {}

  get cell(): Size {
    const height = this.zoomedHeight ?? this.fittedHeight;
    const snap = (side: number): number => (height < SMALLEST_WHOLE_CELL ? side : Math.floor(side));
    return { width: snap(height * this.cellAspect), height: snap(height) };
  }

  /** How much taller the cells are than their true shape. */
  get stretch(): number {
    return this.trueAspect / this.cellAspect;
  }

  get isZoomed(): boolean {
    return this.zoomedHeight !== undefined;
  }

  /** Where the whole grid lies, on the surface or past its edges. */
  get box(): Box {
    const { cell, surface, centre, grid } = this;
    return {
      x: Math.round(surface.width / 2 - centre.x * cell.width),
      y: Math.round(surface.height / 2 - centre.y * cell.height),
      width: grid.width * cell.width,
      height: grid.height * cell.height,
    };
  }

  /** The cells that can be seen. */
  get area(): Box {
    const first = this.cellAt({ x: 0, y: 0 });
    const last = this.cellAt({ x: this.surface.width, y: this.surface.height });
    const [x, y] = [Math.max(0, first.x), Math.max(0, first.y)];
    return {
      x,
      y,
      width: Math.min(this.grid.width, last.x + 1) - x,
      height: Math.min(this.grid.height, last.y + 1) - y,
    };
  }

  frame(surface: Size, grid: Size, density: number): void {
    this.density = density;
    this.surface = { width: surface.width, height: surface.height };
    this.grid = grid;
    this.settle();
  }

  boxOf({ x, y }: Point): Box {
    const { box, cell } = this;
    return { x: box.x + x * cell.width, y: box.y + y * cell.height, ...cell };
  }

  /** It may lie outside the grid. */
  cellAt(pixel: Point): Point {
    const { x, y } = this.under(pixel);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** What lies under the anchor stays there. It zooms out no farther than to the whole grid. */
  zoomBy(factor: number, anchor: Point = { x: this.surface.width / 2, y: this.surface.height / 2 }): void {
    const held = this.under(anchor);
    const { fittedHeight } = this;
    const height = Math.min((this.zoomedHeight ?? fittedHeight) * factor, this.density * LARGEST_CELL);
    this.zoomedHeight = height > fittedHeight ? height : undefined;
    const slid = this.under(anchor);
    this.centre = { x: this.centre.x + held.x - slid.x, y: this.centre.y + held.y - slid.y };
    this.settle();
  }

  /** In pixels, as a hand drags the grid. */
  panBy({ x, y }: Point): void {
    this.centre = { x: this.centre.x - x / this.cell.width, y: this.centre.y - y / this.cell.height };
    this.settle();
  }

  /** Moves no farther than it must to show this cell and its neighbours. */
  reveal(place: Point): void {
    const { x, y, width, height } = this.boxOf(place);
    const shift = (start: number, side: number, room: number): number =>
      clamp(start, side, Math.max(side, room - 2 * side)) - start;
    this.panBy({ x: shift(x, width, this.surface.width), y: shift(y, height, this.surface.height) });
  }

  /** What a cell can have of the surface, each way, with the whole grid shown. */
  private get share(): Size {
    const { surface, grid, density } = this;
    const margins = 2 * MARGIN * density;
    return {
      width: (surface.width - margins) / grid.width,
      height: (surface.height - margins) / grid.height,
    };
  }

  private get cellAspect(): number {
    const { share, density, trueAspect } = this;
    const height = clamp(share.height, 1, density * LOWEST_FLAT_CELL);
    return clamp(share.width / height, 1, trueAspect);
  }

  private get fittedHeight(): number {
    const { share, density } = this;
    return clamp(Math.min(share.width / this.cellAspect, share.height), 1, density * LARGEST_FITTED_CELL);
  }

  private under(pixel: Point): Point {
    const { box, cell } = this;
    return { x: (pixel.x - box.x) / cell.width, y: (pixel.y - box.y) / cell.height };
  }

  /** A grid that fits is centred, and a larger one cannot be dragged away. */
  private settle(): void {
    const { cell, surface, grid, centre } = this;
    const within = (middle: number, cells: number, side: number, room: number): number => {
      const reach = Math.min(cells / 2, (room / 2 - MARGIN * this.density) / side);
      return clamp(middle, reach, cells - reach);
    };
    this.centre = {
      x: within(centre.x, grid.width, cell.width, surface.width),
      y: within(centre.y, grid.height, cell.height, surface.height),
    };
  }
}
