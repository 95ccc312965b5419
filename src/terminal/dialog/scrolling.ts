import type { CellSurface } from '../../draw/cells/surface.ts';
import { LINE, MUTED, STEEL } from '../../draw/palette.ts';
import { clamp } from '../../engine/geometry.ts';
import type { Kit } from '../ui/kit.ts';
import type { Layer } from '../ui/layer.ts';
import { rows } from '../ui/regions.ts';
import { heightOf, type Placed } from './piece.ts';

export function drawColumn(surface: CellSurface, column: readonly Placed[], scroll = 0): void {
  for (const { piece, top, height } of column) piece.draw(rows(surface, top - scroll, height));
}

/** As much of the column as shows through the window. Where there is more, `track` gets a scroll bar. */
export function drawScrolled(
  window: CellSurface,
  track: CellSurface,
  column: readonly Placed[],
  kit: Kit,
): void {
  const { layer } = kit;
  layer.scrolling = { most: Math.max(0, heightOf(column) - window.height), page: window.height };
  revealFocus(layer, column);
  layer.scrollBy(0);
  layer.within(window.box, () => drawColumn(window, column, layer.scroll));
  if (layer.scrolling.most > 0) drawScrollBar(track, kit);
}

/** Only when the focus has moved, so that the wheel can scroll away from it. */
function revealFocus(layer: Layer, column: readonly Placed[]): void {
  const placed = column.find(({ piece }) => piece.ids?.some((id) => id === layer.focus));
  const wanted = placed?.piece.focusRows ?? { top: 0, height: placed?.height ?? 0 };
  const spot = `${layer.focus} ${wanted.top}`;
  if (spot === layer.revealed) return;
  layer.revealed = spot;
  if (!placed) return;
  const top = placed.top + wanted.top;
  const { page } = layer.scrolling;
  const isFirstControl = placed === column.find(({ piece }) => piece.ids) && wanted.top === 0;
  layer.scroll = clamp(isFirstControl ? 0 : layer.scroll, top + wanted.height - page, top);
}

function drawScrollBar(track: CellSurface, { layer, accent }: Kit): void {
  const { most, page } = layer.scrolling;
  const groove = rows(track, 1, track.height - 2);
  const length = Math.max(1, Math.round((groove.height * page) / (page + most)));
  const start = Math.round(((groove.height - length) * layer.scroll) / most);
  for (let y = 0; y < groove.height; y++) {
    const isThumb = y >= start && y < start + length;
    if (isThumb) rows(groove, y).clear(MUTED);
    else groove.put(0, y, '│', LINE);
  }
  track.put(0, 0, '▲', layer.scroll > 0 ? accent : STEEL);
  track.put(0, track.height - 1, '▼', layer.scroll < most ? accent : STEEL);

  const scrollTo = (y: number): boolean =>
    layer.scrollBy(Math.round((most * y) / (groove.height - 1)) - layer.scroll);
  const halfPage = page >> 1;
  layer.add(groove, { id: 'scroll bar', isMouseOnly: true, point: ({ y }) => scrollTo(y) });
  layer.add(rows(track, 0), { id: 'scroll up', isMouseOnly: true, press: () => layer.scrollBy(-halfPage) });
  layer.add(rows(track, track.height - 1), {
    id: 'scroll down',
    isMouseOnly: true,
    press: () => layer.scrollBy(halfPage),
  });
}
