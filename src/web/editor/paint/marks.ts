// What lies over a sheet: its mirrors, the cells that the check names, and the cursor.
import type { Editor } from '../../../cabinet/editor/editor.ts';
import type { Viewport } from '../../../cabinet/editor/viewport.ts';
import type { CanvasSurface } from '../../../cartridge/art.ts';
import { grown } from '../../../draw/canvas/areas.ts';
import { type Colour, css } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, INK, WHITE } from '../../../draw/palette.ts';
import type { Box } from '../../../engine/geometry.ts';

/** In the page's pixels. */
const LINE_WIDTH = 2;
const CORNER_RADIUS = 4;
const DASH = 7;
const SMALLEST_MARK = 12;
const FLAG_RADIUS = 9;
const FINDING_WIDTH = 3;
const FINDING_REACH = 2;
const FINDING_OPACITY = 0.25;

export function drawMarks(
  surface: CanvasSurface,
  viewport: Viewport,
  editor: Editor,
  showsCursor: boolean,
): void {
  const { pen, report, index } = editor;
  drawMirrors(surface, viewport.box, editor);
  for (const { spot, isFault } of report.findings) {
    if (spot?.sheet === index && spot.cell && pen.isInside(spot.cell)) {
      drawFinding(surface, viewport.boxOf(spot.cell), isFault ? CORAL : AMBER);
    }
  }
  if (!showsCursor || !pen.isInside(pen.cursor)) return;
  for (const place of pen.reflections(pen.cursor).toReversed()) {
    outline(surface, viewport.boxOf(place), place === pen.cursor ? WHITE : CYAN);
  }
}

function drawMirrors({ context }: CanvasSurface, { x, y, width, height }: Box, { pen }: Editor): void {
  context.beginPath();
  if (pen.mirrors.across) {
    context.moveTo(x + width / 2, y);
    context.lineTo(x + width / 2, y + height);
  }
  if (pen.mirrors.down) {
    context.moveTo(x, y + height / 2);
    context.lineTo(x + width, y + height / 2);
  }
  context.setLineDash([DASH * devicePixelRatio]);
  context.lineWidth = LINE_WIDTH * devicePixelRatio;
  context.strokeStyle = css(CYAN);
  context.stroke();
  context.setLineDash([]);
}

/** Edged with ink, so that it shows on any colour. Returns where it went, which is never too small to see. */
function outline({ context }: CanvasSurface, cell: Box, colour: Colour, width = LINE_WIDTH): Box {
  const box = grown(cell, Math.max(0, (SMALLEST_MARK * devicePixelRatio - cell.height) / 2));
  context.beginPath();
  context.roundRect(box.x, box.y, box.width, box.height, CORNER_RADIUS * devicePixelRatio);
  context.lineWidth = (width + LINE_WIDTH) * devicePixelRatio;
  context.strokeStyle = css(INK);
  context.stroke();
  context.lineWidth = width * devicePixelRatio;
  context.strokeStyle = css(colour);
  context.stroke();
  return box;
}

/** With a flag at its corner, since colour alone would not do. */
function drawFinding(surface: CanvasSurface, cell: Box, colour: Colour): void {
  const { context } = surface;
  const { x, y, width } = outline(
    surface,
    grown(cell, FINDING_REACH * devicePixelRatio),
    colour,
    FINDING_WIDTH,
  );
  const radius = FLAG_RADIUS * devicePixelRatio;
  context.fillStyle = css(colour, FINDING_OPACITY);
  context.fill();
  context.beginPath();
  context.arc(x + width, y, radius, 0, 2 * Math.PI);
  context.fillStyle = css(colour);
  context.fill();
  context.font = `900 ${Math.round(radius * Math.SQRT2)}px sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = css(INK);
  context.fillText('!', x + width, y + devicePixelRatio);
}
