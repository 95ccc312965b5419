import { type Box, clamp, type Point, type Size } from '../../engine/geometry.ts';

/** A point of the art lands at `point * scale + (x, y)` on the surface. Whole pixels keep sprites sharp. */
export interface Camera extends Readonly<Point> {
  readonly scale: number;
}

/** Shows all of the subject, centred and as large as fits. */
export function fitCamera(subject: Box, surface: Size): Camera {
  const scale = Math.min(surface.width / subject.width, surface.height / subject.height);
  return {
    scale,
    x: Math.round((surface.width - subject.width * scale) / 2 - subject.x * scale),
    y: Math.round((surface.height - subject.height * scale) / 2 - subject.y * scale),
  };
}

/** Fills the surface with the field, and keeps the focus as near the middle as its edges allow. */
export function cropCamera(field: Size, surface: Size, focus: Point): Camera {
  const scale = Math.max(surface.width / field.width, surface.height / field.height);
  const offset = (shown: number, whole: number, centre: number): number =>
    Math.round(clamp(shown / 2 - centre * scale, shown - whole * scale, 0));
  return {
    scale,
    x: offset(surface.width, field.width, focus.x),
    y: offset(surface.height, field.height, focus.y),
  };
}

/** All of the art that a surface shows. */
export function areaShown(camera: Camera, surface: Size): Box {
  const corner = pointUnder(camera, { x: 0, y: 0 });
  return { ...corner, width: surface.width / camera.scale, height: surface.height / camera.scale };
}

/** The point of the art that lies under a place on the surface. */
export function pointUnder(camera: Camera, place: Point): Point {
  return { x: (place.x - camera.x) / camera.scale, y: (place.y - camera.y) / camera.scale };
}
