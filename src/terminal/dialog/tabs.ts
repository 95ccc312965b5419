// Which of a row of tabs to show, where there is no room for all.
import { textWidth } from '../../draw/cells/surface.ts';

/** Room for the focus mark between two spaces, on each side of the label. */
export const TAB_PADDING = 6;
export const TAB_GAP = 1;

export function tabsWidth(labels: readonly string[]): number {
  return labels.reduce((width, label) => width + textWidth(label) + TAB_PADDING + TAB_GAP, -TAB_GAP);
}

/** As many whole tabs as fit, on both sides of the chosen one. `end` is the index after the last. */
export function tabsAround(
  labels: readonly string[],
  chosen: number,
  room: number,
): { start: number; end: number } {
  let start = chosen;
  let end = chosen + 1;
  for (let round = 0; round < labels.length; round++) {
    if (end < labels.length && tabsWidth(labels.slice(start, end + 1)) <= room) end++;
    if (start > 0 && tabsWidth(labels.slice(start - 1, end)) <= room) start--;
  }
  return { start, end };
}
