import type { JSX } from 'preact';
import { sizeOf } from '../../cabinet/editor/cells.ts';
import type { Editor } from '../../cabinet/editor/editor.ts';
import { addSheet, hasRoom, moveSheet, removeSheet } from '../../cabinet/editor/sheets.ts';
import type { CanvasSurface } from '../../cartridge/art.ts';
import type { Blueprint, Sheet } from '../../cartridge/blueprint.ts';
import { fitCamera } from '../../draw/canvas/camera.ts';
import { Drawing } from '../parts/canvas.tsx';
import { NumberEntry } from './entries.tsx';
import { drawOverview } from './paint/overview.ts';
import { ToolButton } from './tool-button.tsx';

/** A file may have thousands, so only the page with the one on show is listed. */
const PER_PAGE = 6;

export function SheetList({ editor }: { editor: Editor }): JSX.Element {
  const { blueprint, work, index, sheet } = editor;
  const { sheetName: name } = blueprint;
  const { length } = work.sheets;
  const first = index - (index % PER_PAGE);
  const isFull = !hasRoom(editor);
  return (
    <section class="panel sheets" aria-label={`The ${name}s`}>
      <NumberEntry
        label={`${name} (of ${length})`}
        min={1}
        max={length}
        value={index + 1}
        set={(number) => editor.turnTo(number - 1)}
      />
      <ol>
        {work.sheets.slice(first, first + PER_PAGE).map((one, offset) => (
          <li key={offset}>
            <Thumbnail editor={editor} sheet={one} index={first + offset} />
          </li>
        ))}
      </ol>
      <div class="deeds">
        <ToolButton
          sign="plus"
          label={`Add a ${name}`}
          isIdle={isFull}
          press={() => addSheet(editor, blueprint.newSheet())}
        />
        <ToolButton
          sign="copy"
          label={`Copy this ${name}`}
          isIdle={isFull}
          press={() => addSheet(editor, sheet)}
        />
        <ToolButton
          sign="earlier"
          label="Move it earlier"
          isIdle={index === 0}
          press={() => moveSheet(editor, -1)}
        />
        <ToolButton
          sign="later"
          label="Move it later"
          isIdle={index === length - 1}
          press={() => moveSheet(editor, 1)}
        />
        <ToolButton
          sign="bin"
          label={`Remove this ${name}`}
          isIdle={length === 1}
          press={() => removeSheet(editor)}
        />
      </div>
    </section>
  );
}

function Thumbnail({ editor, sheet, index }: { editor: Editor; sheet: Sheet; index: number }): JSX.Element {
  const { blueprint, workshop, report } = editor;
  const { name } = sheet.values;
  const label = `${blueprint.sheetName} ${index + 1}${name ? `: ${name}` : ''}`;
  return (
    <button
      type="button"
      title={label}
      aria-label={label}
      aria-current={index === editor.index}
      data-fault={report.findings.some(({ spot, isFault }) => isFault && spot?.sheet === index)}
      onClick={() => editor.turnTo(index)}
    >
      <Drawing
        class="miniature"
        gameId={workshop.machine.listing.id}
        subject={sheet}
        draw={(_, surface) => drawMiniature(surface, blueprint, sheet)}
      />
      <span>{index + 1}</span>
    </button>
  );
}

function drawMiniature(surface: CanvasSurface, blueprint: Blueprint, sheet: Sheet): void {
  const { width: columns, height } = sizeOf(sheet);
  const width = columns * blueprint.cellAspect;
  const { x, y, scale } = fitCamera({ x: 0, y: 0, width, height }, surface);
  drawOverview(surface, blueprint, sheet, { x, y, width: width * scale, height: height * scale });
}
