import type { DailyStrip } from '../../cabinet/screen.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { mix } from '../../draw/colour.ts';
import { AMBER, INK, MUTED, TEXT } from '../../draw/palette.ts';
import { FOCUS_MARK } from '../ui/buttons.ts';
import type { Kit } from '../ui/kit.ts';
import { drawSpans, type Span, spansWidth, spread } from '../ui/spans.ts';

const FOCUSED_PAPER = mix(INK, AMBER, 0.25);
/** Between the strip's two halves. */
const LEAST_GAP = 2;

/** One row, all of which is the button. */
export function drawDailyStrip(row: CellSurface, daily: DailyStrip, kit: Kit): void {
  const { open, games, progress, week, streak, renewal } = daily;
  const isFocused = kit.layer.add(row, { id: open.id, press: () => open.press() });
  if (isFocused) row.clear(FOCUSED_PAPER);
  const badge: Span = [`${isFocused ? FOCUS_MARK : ' '}DAILY (${kit.keyLabel(open.key ?? '')}) `, INK, AMBER];
  const today = games.map(
    ({ listing, isDone }): Span => [isDone ? '★' : '☆', isDone ? listing.accent : MUTED],
  );
  const days = week.map(({ isDone }): Span => (isDone ? ['●', AMBER] : ['○', MUTED]));
  const right: Span[] = [...days, [` ${streak}`, TEXT]];
  const rightStart = row.width - spansWidth(right);
  const left = spread(
    [[badge], [...today, [` ${progress}`, TEXT]], [[renewal, MUTED]]],
    rightStart - LEAST_GAP,
  );
  drawSpans(row, 0, 0, left);
  drawSpans(row, rightStart, 0, right);
}
