// A stick that appears under a thumb.
import type { Point } from '../../engine/geometry.ts';
import type { Grip } from './grips.ts';

/** In CSS pixels from the base: where the tilt begins, where it is full, and how far the knob goes. */
const REACH = { dead: 6, full: 28, most: 40 };

export interface Stick {
  readonly base: Point;
  /** From the base. */
  readonly knob: Point;
}

export function tiltOf(stick: Stick | undefined): Point {
  const { x, y } = stick?.knob ?? { x: 0, y: 0 };
  const length = Math.hypot(x, y);
  if (length <= REACH.dead) return { x: 0, y: 0 };
  const scale = Math.min(1, (length - REACH.dead) / (REACH.full - REACH.dead)) / length;
  return { x: x * scale, y: y * scale };
}

/** The base trails a thumb that overshoots, so that turning back is always a short way. */
function pulled({ base }: Stick, thumb: Point): Stick {
  const [x, y] = [thumb.x - base.x, thumb.y - base.y];
  const scale = REACH.most / Math.max(REACH.most, Math.hypot(x, y));
  const knob = { x: x * scale, y: y * scale };
  return { base: { x: thumb.x - knob.x, y: thumb.y - knob.y }, knob };
}

export function stickGrip(landing: Point, show: (stick: Stick | undefined) => void): Grip {
  let stick: Stick = { base: landing, knob: { x: 0, y: 0 } };
  const letGo = (): void => show(undefined);
  show(stick);
  return {
    move: (place) => {
      stick = pulled(stick, place);
      show(stick);
    },
    lift: letGo,
    cancel: letGo,
  };
}
