import type { JSX } from 'preact';
import { button } from '../../cabinet/button.ts';
import { sizeOf } from '../../cabinet/editor/cells.ts';
import { LONGEST_NAME } from '../../cabinet/editor/drafts.ts';
import type { Editor } from '../../cabinet/editor/editor.ts';
import { clear, flip, rename, resize, setValue } from '../../cabinet/editor/sheets.ts';
import type { SheetField, Values } from '../../cartridge/blueprint.ts';
import { PushButton } from '../parts/buttons.tsx';
import { IconGlyph } from '../parts/icon.tsx';
import { ChoiceEntry, NumberEntry, TextEntry } from './entries.tsx';
import { Swatch } from './swatch.tsx';
import { ToolButton } from './tool-button.tsx';

export function Details({ editor }: { editor: Editor }): JSX.Element {
  const { blueprint, sheet, work } = editor;
  const { columns, rows } = blueprint;
  const size = sizeOf(sheet);
  const deeds = [
    button('Flip across', () => flip(editor, 'across')),
    button('Flip down', () => flip(editor, 'down')),
    button('Clear', () => clear(editor)),
  ];
  return (
    <section class="panel details" aria-label="Details">
      <h2 class="caption">{blueprint.name}</h2>
      <TextEntry
        label="File"
        value={work.name}
        maxLength={LONGEST_NAME}
        set={(name) => rename(editor, name)}
      />
      {blueprint.fields(sheet.values).map((field) => (
        <FieldEntry key={field.id} editor={editor} field={field} />
      ))}
      {columns.min < columns.max && (
        <NumberEntry
          label="Columns"
          {...columns}
          value={size.width}
          set={(width) => resize(editor, { width })}
        />
      )}
      {rows.min < rows.max && (
        <NumberEntry
          label="Rows"
          {...rows}
          value={size.height}
          set={(height) => resize(editor, { height })}
        />
      )}
      <div class="deeds">
        {deeds.map((deed) => (
          <PushButton key={deed.id} button={deed} look="chip" />
        ))}
      </div>
    </section>
  );
}

interface FieldProps<Field> {
  readonly editor: Editor;
  readonly field: Field;
}

function FieldEntry({ editor, field }: FieldProps<SheetField>): JSX.Element {
  const value = editor.sheet.values[field.id];
  const text = typeof value === 'string' ? value : '';
  const set = (changed: Values[string]): void => setValue(editor, field.id, changed);
  switch (field.kind) {
    case 'text':
      return <TextEntry {...field} value={text} set={set} />;
    case 'choice':
      return <ChoiceEntry {...field} value={text} set={set} />;
    case 'number':
      return <NumberEntry {...field} value={typeof value === 'number' ? value : field.min} set={set} />;
    case 'cells':
      return <CellList editor={editor} field={field} />;
  }
}

function CellList({ editor, field }: FieldProps<Extract<SheetField, { kind: 'cells' }>>): JSX.Element {
  const { palette } = editor.pen;
  const { values } = editor.sheet;
  const [layer] = editor.blueprint.layers;
  const value = values[field.id];
  const cells = typeof value === 'object' ? value : [];
  return (
    <fieldset class="cell-list">
      <legend>{field.label}</legend>
      {cells.map((cell, index) => {
        const label = `Remove ${layer.lookOf(cell, values).name}`;
        const remove = (): void => setValue(editor, field.id, cells.toSpliced(index, 1));
        return (
          <button key={index} type="button" title={label} aria-label={label} onClick={remove}>
            <Swatch editor={editor} layer={layer} cell={cell} />
            <IconGlyph name="close" />
          </button>
        );
      })}
      <ToolButton
        sign="plus"
        label={`Add ${palette.nameOf(palette.cell)}, the brush in hand`}
        isIdle={cells.length >= field.maxLength || palette.depth > 0}
        press={() => setValue(editor, field.id, [...cells, palette.cell])}
      />
    </fieldset>
  );
}
