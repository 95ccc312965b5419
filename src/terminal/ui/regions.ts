// Ways to cut a surface up.
import type { CellSurface } from '../../draw/cells/surface.ts';
import type { Box, Size } from '../../engine/geometry.ts';

export function whole({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

export function rows(surface: CellSurface, y: number, height = 1): CellSurface {
  return surface.region({ x: 0, y, width: surface.width, height });
}

export function columns(surface: CellSurface, x: number, width = surface.width - x): CellSurface {
  return surface.region({ x, y: 0, width, height: surface.height });
}

export function inset(surface: CellSurface, x: number, y: number): CellSurface {
  return surface.region({ x, y, width: surface.width - 2 * x, height: surface.height - 2 * y });
}

/** In the middle, and no larger than the surface. */
export function centred(surface: CellSurface, size: Size): CellSurface {
  const width = Math.min(size.width, surface.width);
  const height = Math.min(size.height, surface.height);
  return surface.region({
    x: (surface.width - width) >> 1,
    y: (surface.height - height) >> 1,
    width,
    height,
  });
}
