import type { Field } from '../../cartridge/dialog.ts';
import { type CellSurface, textWidth } from '../../draw/cells/surface.ts';
import { truncate } from '../../draw/cells/widgets.ts';
import { INK, LINE, MUTED, STEEL, TEXT } from '../../draw/palette.ts';
import type { Kit } from './kit.ts';
import type { Behaviour, Layer } from './layer.ts';
import { columns } from './regions.ts';

const WELL = 0x070914;

/** A field's characters, on either side of the caret. */
interface Line {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

const EDITS: Readonly<Record<string, (line: Line) => Line>> = {
  Backspace: ({ before, after }) => ({ before: before.slice(0, -1), after }),
  Delete: ({ before, after }) => ({ before, after: after.slice(1) }),
  ArrowLeft: ({ before, after }) => ({ before: before.slice(0, -1), after: [...before.slice(-1), ...after] }),
  ArrowRight: ({ before, after }) => ({ before: [...before, ...after.slice(0, 1)], after: after.slice(1) }),
  Home: ({ before, after }) => ({ before: [], after: [...before, ...after] }),
  End: ({ before, after }) => ({ before: [...before, ...after], after: [] }),
  'Ctrl+KeyU': ({ after }) => ({ before: [], after }),
};

export function isEditingKey(key: string): boolean {
  return key in EDITS;
}

function lineOf(field: Field, layer: Layer): Line {
  const chars = [...field.value];
  const caret = Math.max(0, chars.length - layer.caretFromEnd);
  return { before: chars.slice(0, caret), after: chars.slice(caret) };
}

function behaviourOf(field: Field, layer: Layer): Behaviour {
  const change = ({ before, after }: Line): void => {
    const value = [...before, ...after].join('');
    layer.caretFromEnd = after.length;
    if (value !== field.value) field.set?.(value);
  };
  return {
    id: field.id,
    press: () => field.submit(),
    point: () => change({ before: [...field.value], after: [] }),
    key: ({ key }) => {
      const edit = EDITS[key];
      if (edit) change(edit(lineOf(field, layer)));
      return edit !== undefined;
    },
    type: (text) => {
      const { before, after } = lineOf(field, layer);
      const room = Math.max(0, field.maxLength - before.length - after.length);
      change({ before: [...before, ...[...text.replace(/\p{Cc}/gu, '')].slice(0, room)], after });
    },
  };
}

/** One row: the label, then the text in a well. Long text slides to keep the caret in view. */
export function drawField(surface: CellSurface, field: Field, kit: Kit): void {
  const isFocused = field.set !== undefined && kit.layer.add(surface, behaviourOf(field, kit.layer));
  const labelEnd = surface.text(0, 0, `${field.label} `, isFocused ? TEXT : MUTED);
  const well = columns(surface, labelEnd);
  well.clear(isFocused ? WELL : LINE);
  well.put(0, 0, '▎', isFocused ? kit.accent : STEEL);
  const room = columns(well, 1, well.width - 2);
  if (field.value === '') room.text(isFocused ? 1 : 0, 0, truncate(field.placeholder, room.width - 1), MUTED);
  if (!isFocused) {
    room.text(0, 0, truncate(field.value, room.width));
    return;
  }
  const { before, after } = lineOf(field, kit.layer);
  const [underCaret = ' ', ...rest] = after;
  const start = Math.min(0, room.width - textWidth(before.join('') + underCaret));
  const caret = room.text(start, 0, before.join(''));
  room.text(room.text(caret, 0, underCaret, INK, TEXT), 0, rest.join(''));
}
