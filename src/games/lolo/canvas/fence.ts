import type { Sheet } from '../../../draw/canvas/stamper.ts';
import type { Box, Point } from '../../../engine/geometry.ts';

/** The largest size at which a sprite with these bounds, stamped at the place, lies inside the area. */
function sizeToFit(area: Box, bounds: Box, { x, y }: Point): number {
  const share = (room: number, reach: number): number =>
    reach > 0 ? room / reach : Number.POSITIVE_INFINITY;
  return Math.min(
    share(x - area.x, -bounds.x),
    share(y - area.y, -bounds.y),
    share(area.x + area.width - x, bounds.x + bounds.width),
    share(area.y + area.height - y, bounds.y + bounds.height),
  );
}

/** A sheet on which things dwindle as they near the area's edge, where the canvas would cut them off square. */
export function fenced(sheet: Sheet, area: Box): Sheet {
  return {
    stamp(sprite, place, { opacity = 1, size = 1 } = {}) {
      sheet.stamp(sprite, place, { opacity, size: Math.min(size, sizeToFit(area, sprite.bounds, place)) });
    },
  };
}
