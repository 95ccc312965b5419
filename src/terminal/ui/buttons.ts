// Buttons are one row high. The focused one is filled and marked, so it shows without colour too.
import type { Button, Icon } from '../../cartridge/dialog.ts';
import { type CellSurface, textWidth } from '../../draw/cells/surface.ts';
import { rightText, truncate } from '../../draw/cells/widgets.ts';
import { type Colour, mix, tint } from '../../draw/colour.ts';
import {
  AMBER,
  CORAL,
  CYAN,
  GREEN,
  INK,
  LINE,
  MUTED,
  PINK,
  STEEL,
  TEXT,
  VIOLET,
} from '../../draw/palette.ts';
import type { Kit } from './kit.ts';
import { columns } from './regions.ts';
import { centreSpans, type Span, spansWidth } from './spans.ts';

export const FOCUS_MARK = '►';

const ICONS: Readonly<Record<Icon, readonly [char: string, colour: Colour]>> = {
  play: ['●', GREEN],
  pause: ['=', MUTED],
  restart: ['«', CYAN],
  back: ['‹', MUTED],
  modes: ['◆', VIOLET],
  trophy: ['★', AMBER],
  help: ['?', CYAN],
  keys: ['+', GREEN],
  settings: ['≡', PINK],
  player: ['@', CYAN],
  sound: ['~', GREEN],
  muted: ['×', MUTED],
  quit: ['×', CORAL],
  bolt: ['!', AMBER],
  undo: ['«', CYAN],
  bulb: ['?', GREEN],
  levels: ['▪', AMBER],
  edit: ['+', AMBER],
  receive: ['↓', VIOLET],
  share: ['↑', VIOLET],
};

/** Room for the focus mark between two spaces, on each side of the label. */
const CHIP_PADDING = 6;
const CHIP_GAP = 2;
/** Before the label of a menu line: a space, the icon, a space. */
const LABEL_COLUMN = 3;
const MAX_HINT_DETAIL = 14;

interface Look {
  readonly isFocused: boolean;
  readonly paper: Colour;
  readonly ink: Colour;
  readonly quietInk: Colour;
  readonly keyInk: Colour;
}

/** Makes the surface a button, and fills it. */
function placeButton(surface: CellSurface, button: Button, kit: Kit, ground = LINE): Look {
  const isFocused =
    !button.isDisabled && kit.layer.add(surface, { id: button.id, press: () => button.press() });
  const paper = isFocused ? kit.accent : mix(ground, kit.accent, button.isOn ? 0.3 : 0);
  surface.clear(paper);
  if (isFocused) return { isFocused, paper, ink: INK, quietInk: mix(INK, paper, 0.2), keyInk: INK };
  if (button.isDisabled) return { isFocused, paper, ink: STEEL, quietInk: STEEL, keyInk: STEEL };
  return {
    isFocused,
    paper,
    ink: button.isPrimary ? tint(kit.accent, 0.3) : TEXT,
    quietInk: MUTED,
    keyInk: AMBER,
  };
}

function labelOf(button: Button): string {
  return button.isOn ? `✓ ${button.label}` : button.label;
}

/** A line of a menu: icon and label at the left, detail and key at the right. */
export function drawMenuButton(surface: CellSurface, button: Button, kit: Kit, ground?: Colour): void {
  const { isFocused, ink, quietInk, keyInk } = placeButton(surface, button, kit, ground);
  const [icon, iconInk] = button.icon ? ICONS[button.icon] : [' ', ink];
  surface.text(1, 0, isFocused ? FOCUS_MARK : icon, isFocused || button.isDisabled ? ink : iconInk);
  const key = button.key ? ` ${kit.keyLabel(button.key)}` : '';
  const keyStart = rightText(surface, surface.width - 1, 0, key, keyInk);
  // A label would rather touch the edge than be cut short.
  const room = (key ? keyStart : surface.width) - LABEL_COLUMN;
  const labelEnd = surface.text(LABEL_COLUMN, 0, truncate(labelOf(button), room), ink);
  const detailEnd = key ? keyStart - 1 : keyStart;
  rightText(surface, detailEnd, 0, truncate(button.detail ?? '', detailEnd - labelEnd - 2), quietInk);
}

function chipSpans(button: Button, kit: Kit, look: Pick<Look, 'ink' | 'quietInk' | 'keyInk'>): Span[] {
  return [
    [labelOf(button), look.ink],
    [button.detail ? ` ${button.detail}` : '', look.quietInk],
    [button.key ? ` (${kit.keyLabel(button.key)})` : '', look.keyInk],
  ];
}

function chipWidth(button: Button, kit: Kit): number {
  return spansWidth(chipSpans(button, kit, { ink: TEXT, quietInk: TEXT, keyInk: TEXT })) + CHIP_PADDING;
}

/** A button with its words in the middle. */
export function drawChip(surface: CellSurface, button: Button, kit: Kit): void {
  const look = placeButton(surface, button, kit);
  const spans = chipSpans(button, kit, look);
  const room = surface.width - CHIP_PADDING;
  centreSpans(surface, 0, spansWidth(spans) <= room ? spans : [[truncate(labelOf(button), room), look.ink]]);
  if (look.isFocused) surface.text(1, 0, FOCUS_MARK, look.ink);
}

/** For a bar, where only a pointer can come and no focus mark needs room. Returns its width. */
export function drawTightChip(bar: CellSurface, x: number, button: Button, kit: Kit): number {
  const surface = columns(bar, x, chipWidth(button, kit) - CHIP_PADDING + 2);
  const look = placeButton(surface, button, kit);
  const isGold = button.isPrimary && !button.isDisabled;
  if (isGold) surface.clear(button.isOn || look.isFocused ? tint(AMBER, 0.6) : AMBER);
  centreSpans(surface, 0, chipSpans(button, kit, isGold ? { ink: INK, quietInk: INK, keyInk: INK } : look));
  return surface.width;
}

export function chipRowWidth(buttons: readonly Button[], kit: Kit): number {
  return Math.max(
    0,
    buttons.reduce((width, button) => width + chipWidth(button, kit) + CHIP_GAP, -CHIP_GAP),
  );
}

/** Side by side, from column `x`. */
export function drawChipRow(surface: CellSurface, x: number, buttons: readonly Button[], kit: Kit): void {
  let left = x;
  for (const button of buttons) {
    const width = chipWidth(button, kit);
    drawChip(columns(surface, left, width), button, kit);
    left += width + CHIP_GAP;
  }
}

/** A button that looks like the key hints beside it. Returns its width. */
export function drawHintButton(bar: CellSurface, x: number, button: Button, kit: Kit): number {
  const key = button.key ? `${kit.keyLabel(button.key)} ` : '';
  const label = button.detail ? `${button.label}: ${truncate(button.detail, MAX_HINT_DETAIL)}` : button.label;
  const surface = columns(bar, x, textWidth(key + label) + 2);
  const isFocused = kit.layer.add(surface, { id: button.id, press: () => button.press() });
  if (isFocused) surface.clear(AMBER);
  const labelStart = surface.text(0, 0, (isFocused ? FOCUS_MARK : ' ') + key, isFocused ? INK : AMBER);
  surface.text(labelStart, 0, label, isFocused ? INK : MUTED);
  return surface.width;
}
