// The controls of a dialog, other than plain buttons and fields.
import type { Choice, KeyRow, Slider, Toggle } from '../../cartridge/dialog.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { centredText, meter, rightText, truncate, wrap } from '../../draw/cells/widgets.ts';
import { GREEN, INK, LINE, MUTED, TEXT } from '../../draw/palette.ts';
import { clamp } from '../../engine/geometry.ts';
import { drawChip, FOCUS_MARK } from '../ui/buttons.ts';
import type { Kit } from '../ui/kit.ts';
import type { Behaviour } from '../ui/layer.ts';
import { columns, rows } from '../ui/regions.ts';
import type { Piece } from './piece.ts';
import { TAB_GAP, TAB_PADDING, tabsAround, tabsWidth } from './tabs.ts';

const SIDEWAYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const UP_AND_DOWN: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

const TRACK_WIDTH = 16;
/** Right of a slider's track: "100%" and a space on each side. */
const SLIDER_TEXT_WIDTH = 6;
const KEY_WIDTH = 18;
/** Before the words of a radio button: the focus mark, and `(●)`. */
const OPTION_COLUMN = 6;
/** At each end of a row of tabs, for the mark that says there are more. */
const MORE_WIDTH = 3;

function drawLabel(row: CellSurface, label: string, isFocused: boolean, kit: Kit): void {
  if (isFocused) row.clear(LINE);
  if (isFocused) row.text(0, 0, FOCUS_MARK, kit.accent);
  row.text(2, 0, label);
}

/** Left and right, or up and down, as a step of -1 or 1. `take` says whether the key was used. */
function stepping(steps: typeof SIDEWAYS, take: (step: number) => boolean): Behaviour['key'] {
  return ({ key }) => {
    const step = steps[key];
    return step !== undefined && take(step);
  };
}

export function togglePiece(toggle: Toggle, kit: Kit): Piece {
  const { id, label, isOn } = toggle;
  const key = stepping(SIDEWAYS, (step) => {
    toggle.set(step > 0);
    return true;
  });
  const draw = (row: CellSurface): void => {
    drawLabel(row, label, kit.layer.add(row, { id, key, press: () => toggle.set(!isOn) }), kit);
    if (isOn) rightText(row, row.width - 1, 0, ' On  ● ', INK, GREEN);
    else rightText(row, row.width - 1, 0, ' ○ Off ', MUTED, INK);
  };
  return { height: 1, ids: [id], draw };
}

export function sliderPiece(slider: Slider, kit: Kit): Piece {
  const { id, label, value, min, max, step } = slider;
  const setNear = (wanted: number): boolean => {
    slider.set(clamp(min + Math.round((wanted - min) / step) * step, min, max));
    return true;
  };
  const draw = (row: CellSurface): void => {
    const x = row.width - SLIDER_TEXT_WIDTH - TRACK_WIDTH;
    const isFocused = kit.layer.add(row, {
      id,
      key: stepping(SIDEWAYS, (steps) => setNear(value + steps * step)),
      point: (place) => place.x >= x - 2 && setNear(min + ((place.x - x) / (TRACK_WIDTH - 1)) * (max - min)),
    });
    const share = (value - min) / (max - min);
    drawLabel(row, label, isFocused, kit);
    meter(row, { x, y: 0, width: TRACK_WIDTH }, share, kit.accent);
    row.put(x + Math.round(share * (TRACK_WIDTH - 1)), 0, '●', TEXT);
    rightText(row, row.width - 1, 0, slider.text);
  };
  return { height: 1, ids: [id], draw };
}

export function keyRowPiece({ label, keys }: KeyRow, kit: Kit): Piece {
  const draw = (row: CellSurface): void => {
    const start = row.width - keys.length * (KEY_WIDTH + 1);
    const isFocused = keys.some(({ id }) => id === kit.layer.focus);
    // The dots lead the eye from an action to its keys.
    row.text(0, 0, '·'.repeat(start), isFocused ? MUTED : LINE);
    row.text(0, 0, `${truncate(label, start - 1)} `, isFocused ? kit.accent : TEXT);
    keys.forEach((button, index) => {
      drawChip(columns(row, start + 1 + index * (KEY_WIDTH + 1), KEY_WIDTH), button, kit);
    });
  };
  return { height: 1, run: 'keys', ids: keys.map(({ id }) => id), draw };
}

export function choicePiece(choice: Choice, width: number, kit: Kit): Piece {
  return choice.shape === 'tabs' ? tabsPiece(choice, width, kit) : listPiece(choice, width, kit);
}

/** The choice has the focus as a whole. At either end, the key moves on to another control. */
function addChoice(surface: CellSurface, choice: Choice, steps: typeof SIDEWAYS, kit: Kit): boolean {
  const chosen = choice.options.findIndex(({ id }) => id === choice.chosen);
  const key = stepping(steps, (step) => {
    const option = choice.options[chosen + step];
    if (option) choice.choose(option.id);
    return option !== undefined;
  });
  return kit.layer.add(surface, {
    id: choice.id,
    key,
    press: () => choice.submit?.(),
    point: () => undefined,
  });
}

function addOption(surface: CellSurface, choice: Choice, optionId: string, kit: Kit): void {
  kit.layer.add(surface, { id: choice.id, isMouseOnly: true, point: () => choice.choose(optionId) });
}

function listPiece(choice: Choice, width: number, kit: Kit): Piece {
  let bottom = 0;
  const entries = choice.options.map((option) => {
    const about = option.detail ? wrap(option.detail, width - OPTION_COLUMN) : [];
    const top = bottom;
    bottom += 1 + about.length;
    return { option, about, top, height: 1 + about.length, isChosen: option.id === choice.chosen };
  });
  const draw = (surface: CellSurface): void => {
    const isFocused = addChoice(surface, choice, UP_AND_DOWN, kit);
    for (const { option, about, top, height, isChosen } of entries) {
      const entry = rows(surface, top, height);
      addOption(entry, choice, option.id, kit);
      drawLabel(entry, isChosen ? '(●)' : '( )', isFocused && isChosen, kit);
      entry.text(OPTION_COLUMN, 0, option.label, isChosen ? kit.accent : TEXT);
      for (const [index, line] of about.entries()) entry.text(OPTION_COLUMN, 1 + index, line, MUTED);
    }
  };
  return { height: bottom, ids: [choice.id], focusRows: entries.find(({ isChosen }) => isChosen), draw };
}

function tabsPiece(choice: Choice, width: number, kit: Kit): Piece {
  const { options } = choice;
  const labels = options.map(({ label }) => truncate(label, width - 2 * MORE_WIDTH - TAB_PADDING));
  const chosen = Math.max(
    0,
    options.findIndex(({ id }) => id === choice.chosen),
  );
  const margin = tabsWidth(labels) > width ? MORE_WIDTH : 0;
  const { start, end } = tabsAround(labels, chosen, width - 2 * margin);

  const drawMore = (
    surface: CellSurface,
    mark: string,
    next: Choice['options'][number] | undefined,
  ): void => {
    if (!next) return;
    // A press, where a tab has a point: a drag must not run on through all the others.
    kit.layer.add(surface, { id: `tab ${mark}`, isMouseOnly: true, press: () => choice.choose(next.id) });
    centredText(surface, 0, mark, kit.accent);
  };
  const draw = (row: CellSurface): void => {
    const isFocused = addChoice(row, choice, SIDEWAYS, kit);
    let x = margin;
    for (const [index, { id }] of options.entries()) {
      if (index < start || index >= end) continue;
      const label = labels[index] ?? '';
      const isChosen = index === chosen;
      const tab = columns(row, x, tabsWidth([label]));
      addOption(tab, choice, id, kit);
      tab.clear(isChosen ? (isFocused ? kit.accent : MUTED) : LINE);
      tab.text(0, 0, ` ${isChosen && isFocused ? FOCUS_MARK : ' '} ${label}`, isChosen ? INK : TEXT);
      x += tab.width + TAB_GAP;
    }
    drawMore(columns(row, 0, margin), '«', options[start - 1]);
    drawMore(columns(row, width - margin), '»', options[end]);
  };
  return { height: 1, ids: [choice.id], draw };
}
