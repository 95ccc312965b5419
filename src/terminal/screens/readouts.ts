// What the status bar says.
import type { PlayScreen } from '../../cabinet/screen.ts';
import type { Readout } from '../../cartridge/hud.ts';
import type { Colour } from '../../draw/colour.ts';
import { AMBER, CORAL, MUTED, STEEL, TEXT } from '../../draw/palette.ts';
import { secondsLeft } from '../../engine/time.ts';
import { type Span, spansWidth, spread } from '../ui/spans.ts';

/** More lives than this are counted, not drawn. */
const MAX_PIPS = 7;
const URGENT_SECONDS = 5;
const METER_WIDTH = 7;
/** Room kept for a number, so that the bar does not shuffle each time one grows. */
const RESULT_WIDTH = 3;
const SECONDS_WIDTH = 3;

/** How much a readout may say. The bar takes the fullest that fits. */
const DETAILS = ['names', 'meters', 'least'] as const;
type Detail = (typeof DETAILS)[number];

function labelled(label: string, value: string, ink: Colour = TEXT): Span[] {
  return [
    [`${label} `, MUTED],
    [value, ink],
  ];
}

export function meterSpans(share: number, ink: Colour): Span[] {
  const full = Math.ceil(METER_WIDTH * Math.min(1, share));
  return [
    [` ${'━'.repeat(full)}`, ink],
    ['─'.repeat(METER_WIDTH - full), STEEL],
  ];
}

function spansOf(readout: Readout, detail: Detail): Span[] {
  switch (readout.kind) {
    case 'lives': {
      const { left, most } = readout;
      if (most > MAX_PIPS) return labelled('Lives', `● ${left}`, CORAL);
      return [...labelled('Lives', '●'.repeat(left), CORAL), ['○'.repeat(Math.max(0, most - left)), MUTED]];
    }
    case 'stage': {
      const name = detail === 'names' ? ` ${readout.name}` : '';
      return [...labelled(readout.label, `${readout.at}/${readout.of}`), [name, MUTED]];
    }
    case 'value':
      return labelled(readout.label, readout.text);
    case 'countdown': {
      const seconds = secondsLeft(readout.ticksLeft);
      const ink = seconds <= URGENT_SECONDS ? CORAL : AMBER;
      const meter = detail === 'least' ? [] : meterSpans(readout.ticksLeft / readout.ticksTotal, ink);
      return [...labelled(readout.shortLabel, `${seconds}s`.padStart(SECONDS_WIDTH), ink), ...meter];
    }
    case 'meter':
    case 'notes':
      return [];
  }
}

export function resultSpans({ result }: PlayScreen): Span[] {
  return labelled(result.label, result.text.padEnd(RESULT_WIDTH));
}

/** The readouts in one line of at most `width`, after whatever leads them. */
export function readoutLine(leading: readonly Span[][], readouts: readonly Readout[], width: number): Span[] {
  const groupsAt = (detail: Detail): Span[][] =>
    [...leading, ...readouts.map((readout) => spansOf(readout, detail))].filter((group) => group.length > 0);
  const fits = (detail: Detail): boolean => {
    const groups = groupsAt(detail);
    return spansWidth(groups.flat()) + 2 * (groups.length - 1) <= width;
  };
  return spread(groupsAt(DETAILS.find(fits) ?? 'least'), width);
}
