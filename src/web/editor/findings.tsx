import type { JSX } from 'preact';
import type { Finding } from '../../cabinet/editor/check.ts';
import type { Editor } from '../../cabinet/editor/editor.ts';
import { IconGlyph } from '../parts/icon.tsx';
import { focusGrid } from './easel.tsx';
import { Sign } from './tool-button.tsx';

const MOST_LISTED = 20;

/** What the check says. Those about the sheet on show come first. */
export function Findings({ editor }: { editor: Editor }): JSX.Element {
  const { reading, findings } = editor.report;
  const isHere = ({ spot }: Finding): number => Number(spot?.sheet === editor.index);
  const listed = findings.toSorted((a, b) => isHere(b) - isHere(a)).slice(0, MOST_LISTED);
  const { x, y } = editor.pen.cursor;
  return (
    <section class="findings" aria-label="Check">
      <div role="status">
        {listed.map((finding, index) => (
          <FindingLine key={index} editor={editor} finding={finding} />
        ))}
        {reading && (
          <p class="sound">
            <IconGlyph name="tick" /> <span>Ready to play: {reading.summary}</span>
          </p>
        )}
      </div>
      <p class="place" aria-hidden="true">
        {editor.pen.isInside({ x, y }) && `Row ${y + 1}, column ${x + 1}`}
      </p>
    </section>
  );
}

function FindingLine({ editor, finding }: { editor: Editor; finding: Finding }): JSX.Element {
  const { spot, text, isFault } = finding;
  const places = [
    ...(spot && editor.work.sheets.length > 1 ? [`${editor.blueprint.sheetName} ${spot.sheet + 1}`] : []),
    ...(spot?.cell ? [`row ${spot.cell.y + 1}, column ${spot.cell.x + 1}`] : []),
  ];
  const show = (): void => {
    if (spot) editor.goTo(spot);
    focusGrid();
  };
  return (
    <button type="button" class={isFault ? 'fault' : 'warning'} onClick={show}>
      <Sign name="alert" />
      <span>
        <strong>{[isFault ? 'Fault' : 'Warning', ...places].join(', ')}:</strong> {text}
      </span>
    </button>
  );
}
