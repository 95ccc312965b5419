import type { JSX } from 'preact';
import type { Editor } from '../../cabinet/editor/editor.ts';
import type { Brush } from '../../cartridge/blueprint.ts';
import { RadioGroup } from '../parts/inputs.tsx';
import { NumberEntry } from './entries.tsx';
import { Swatch } from './swatch.tsx';

export function Brushes({ editor }: { editor: Editor }): JSX.Element {
  const { palette } = editor.pen;
  const { brushes, brush, amount } = palette;
  const groups = [...new Set(brushes.map(({ group }) => group))];
  return (
    <section class="panel brushes" aria-label="Brushes" data-flat={editor.blueprint.cellAspect > 1}>
      {editor.blueprint.layers.length > 1 && <LayerTabs editor={editor} />}
      <fieldset class="tabs" aria-label="Brush">
        {groups.map((group) => (
          <div key={group} class="group">
            <h2 class="caption">{group}</h2>
            {brushes
              .filter((one) => one.group === group)
              .map((one) => (
                <BrushChoice key={one.id} editor={editor} brush={one} />
              ))}
          </div>
        ))}
      </fieldset>
      <div class="in-hand">
        <p>
          <strong>{palette.nameOf(palette.cell)}</strong> <span>{brush?.about}</span>
        </p>
        {brush?.amount && amount !== undefined && (
          <NumberEntry {...brush.amount} value={amount} set={(value) => palette.setAmount(value)} />
        )}
      </div>
    </section>
  );
}

function LayerTabs({ editor }: { editor: Editor }): JSX.Element {
  const { palette } = editor.pen;
  const options = editor.blueprint.layers.map(({ name }, depth) => ({ id: String(depth), label: name }));
  const choose = (id: string): void => palette.turnTo(Number(id));
  const chosen = String(palette.depth);
  return (
    <RadioGroup
      control={{ kind: 'choice', id: 'layer', label: 'Layer', shape: 'tabs', options, chosen, choose }}
    />
  );
}

function BrushChoice({ editor, brush }: { editor: Editor; brush: Brush }): JSX.Element {
  const { pen } = editor;
  const { palette } = pen;
  const cell = palette.cellFrom(brush);
  const name = palette.nameOf(cell);
  return (
    <label title={name}>
      <Swatch editor={editor} layer={palette.layer} cell={cell} />
      <input
        type="radio"
        name="brush"
        aria-label={name}
        checked={brush.id === palette.brush?.id}
        onClick={() => pen.take(brush)}
      />
    </label>
  );
}
