// Where the field lies on a surface. Places there are in columns across and in dots down.
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import { type Box, clamp, type Point, type Size } from '../../../engine/geometry.ts';
import { FIELD } from '../rules/field.ts';

/** The sprites are drawn for this scale, which an 80x24 terminal has. */
const DOTS_PER_UNIT = 1 / 20;
/** A sprite that gains only a dot or two looks lumpy, not larger. */
const MIN_ZOOM = 1.2;
/** How far the field may be out of shape before it leaves part of the surface empty. */
const MAX_STRETCH = 1.35;
/** A preview moves things closer together, but by no more than this: formations would become a heap. */
const PREVIEW_DOTS_PER_UNIT = 1 / 36;
/** In columns, from a preview's left edge to the hero that it follows. */
const PREVIEW_LEAD = 5;
/** In dots. */
const PORTRAIT_MARGIN = 3;

interface Scale {
  readonly across: number;
  readonly down: number;
}

export class Projection {
  /** Dots of the surface to a dot of a sprite. */
  readonly zoom: Scale;

  constructor(
    /** Dots to a unit of the field. */
    private readonly scale: Scale,
    /** The field's top left corner. */
    private readonly corner: Point = { x: 0, y: 0 },
  ) {
    this.zoom = { across: zoomFor(scale.across), down: zoomFor(scale.down) };
  }

  dotOf(place: Point): Point {
    const { x, y } = this.exact(place);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  cellOf(place: Point): Point {
    const { x, y } = this.exact(place);
    return { x: Math.floor(x), y: Math.floor(y / DOTS_PER_CELL) };
  }

  /** So many dots, about a place on the field. Their number never changes as the place moves. */
  dotsAround(centre: Point, { width, height }: Size): Box {
    const { x, y } = this.exact(centre);
    return { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
  }

  /** A size on the field, in whole dots. Never less than one, so nothing vanishes. */
  dotsIn({ width, height }: Size): Size {
    return {
      width: Math.max(1, Math.round(width * this.scale.across)),
      height: Math.max(1, Math.round(height * this.scale.down)),
    };
  }

  /** The place on the field at the middle of a cell. */
  locate({ x, y }: Point): Point {
    return {
      x: (x + 0.5 - this.corner.x) / this.scale.across,
      y: ((y + 0.5) * DOTS_PER_CELL - this.corner.y) / this.scale.down,
    };
  }

  private exact({ x, y }: Point): Point {
    return { x: this.corner.x + x * this.scale.across, y: this.corner.y + y * this.scale.down };
  }
}

function zoomFor(dotsPerUnit: number): number {
  const zoom = dotsPerUnit / DOTS_PER_UNIT;
  return zoom < MIN_ZOOM ? 1 : zoom;
}

function scaleToFill({ width, height }: Size): Scale {
  return { across: width / FIELD.width, down: (height * DOTS_PER_CELL) / FIELD.height };
}

/** The cells that the field takes in so much room: all of them, unless that would pull it out of shape. */
export function fieldBox(room: Size): Box {
  const { across, down } = scaleToFill(room);
  const width = Math.round(room.width * Math.min(1, (down * MAX_STRETCH) / across));
  const height = Math.round(room.height * Math.min(1, (across * MAX_STRETCH) / down));
  return { x: (room.width - width) >> 1, y: (room.height - height) >> 1, width, height };
}

export function wholeField(surface: Size): Projection {
  return new Projection(scaleToFill(surface));
}

/** Fills a surface of any shape with what lies ahead of a hero. */
export function aheadOf(hero: Point, surface: Size): Projection {
  const filling = scaleToFill(surface);
  const across = Math.max(filling.across, PREVIEW_DOTS_PER_UNIT);
  const down = Math.max(filling.down, PREVIEW_DOTS_PER_UNIT);
  const dots = surface.height * DOTS_PER_CELL;
  const corner = {
    x: clamp(PREVIEW_LEAD - hero.x * across, surface.width - FIELD.width * across, 0),
    y: clamp(dots / 2 - hero.y * down, dots - FIELD.height * down, 0),
  };
  return new Projection({ across, down }, corner);
}

/** Draws a whole field together, however small the surface, with a margin that keeps its figures whole. */
export function groupPortrait(field: Size, surface: Size): Projection {
  const across = (surface.width - 2 * PORTRAIT_MARGIN) / field.width;
  const down = (surface.height * DOTS_PER_CELL - 2 * PORTRAIT_MARGIN) / field.height;
  return new Projection({ across, down }, { x: PORTRAIT_MARGIN, y: PORTRAIT_MARGIN });
}
