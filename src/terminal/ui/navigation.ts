import type { Point } from '../../engine/geometry.ts';
import type { KeyInput } from '../input/events.ts';
import type { Layer } from './layer.ts';

const WAYS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A key that the cabinet had no use for: it works the focused control, moves the focus, or scrolls. */
export function navigate(layer: Layer, input: KeyInput): void {
  const { key, phase, isShifted } = input;
  if (layer.focused?.key?.(input)) return;
  const way = WAYS[key];
  if (way) step(layer, way);
  else if (key === 'Tab') layer.moveFocus(layer.next(isShifted ? -1 : 1)?.id);
  else if (key === 'PageUp') layer.scrollBy(1 - layer.scrolling.page);
  else if (key === 'PageDown') layer.scrollBy(layer.scrolling.page - 1);
  else if (key === 'Home') layer.scrollBy(-layer.scrolling.most);
  else if (key === 'End') layer.scrollBy(layer.scrolling.most);
  else if ((key === 'Enter' || key === 'Space') && phase === 'press') layer.focused?.press?.();
}

function step(layer: Layer, way: Point): void {
  if (!layer.scrollsByFocus && layer.scrollBy(way.y)) return;
  const neighbour = layer.neighbour(way);
  if (neighbour) layer.moveFocus(neighbour.id);
  else if (way.y === 0) return;
  // Past the last control there may be more to read; with nothing to scroll, the focus goes round.
  else if (layer.scrolling.most > 0) layer.scrollBy(way.y);
  else layer.moveFocus(layer.next(way.y)?.id);
}
