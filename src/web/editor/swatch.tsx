import type { JSX } from 'preact';
import { gridOf } from '../../cabinet/editor/cells.ts';
import type { Editor } from '../../cabinet/editor/editor.ts';
import type { CanvasArt, CanvasSurface } from '../../cartridge/art.ts';
import type { Cell, Layer } from '../../cartridge/blueprint.ts';
import { Drawing } from '../parts/canvas.tsx';
import { paintGround } from './paint/ground.ts';
import { putStamp, stampOf } from './paint/stamp.ts';

/** A swatch of scenery shows the middle cell of a square with this side. */
const SAMPLE_SIDE = 5;
const MIDDLE = (SAMPLE_SIDE - 1) / 2;

interface SwatchProps {
  readonly editor: Editor;
  readonly layer: Layer;
  readonly cell: Cell;
}

/** One cell, as it looks on the grid. */
export function Swatch({ editor, layer, cell }: SwatchProps): JSX.Element {
  const { blueprint, sheet, workshop } = editor;
  const { values } = sheet;
  const look = layer.lookOf(cell, values);
  const isScenery = !(look.figure || look.badge);

  function drawScenery(art: CanvasArt, { context, width, height }: CanvasSurface): void {
    const size = { width: SAMPLE_SIDE, height: SAMPLE_SIDE };
    // A row of them, since a wall shows its face only where there is floor in front of it.
    const cells = gridOf(size, (_, y) => (y === MIDDLE ? cell : layer.blank));
    const ground = paintGround(art, blueprint, { layers: [cells], values }, { x: 0, y: 0, ...size });
    context.imageSmoothingEnabled = false;
    if (ground)
      context.drawImage(ground, -MIDDLE * width, -MIDDLE * height, SAMPLE_SIDE * width, SAMPLE_SIDE * height);
  }

  function draw(art: CanvasArt, surface: CanvasSurface): void {
    const { width, height } = surface;
    if (isScenery) drawScenery(art, surface);
    else putStamp(surface, stampOf(art, look, { width, height }), { x: 0, y: 0, width, height });
  }

  const subject = JSON.stringify([cell, look, isScenery && values]);
  return (
    <Drawing
      class={isScenery ? 'swatch scenery' : 'swatch'}
      gameId={workshop.machine.listing.id}
      subject={subject}
      draw={draw}
    />
  );
}
