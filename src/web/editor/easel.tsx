import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { sizeOf } from '../../cabinet/editor/cells.ts';
import type { Editor } from '../../cabinet/editor/editor.ts';
import { cursorKey, ZOOM_STEP } from '../../cabinet/editor/shortcuts.ts';
import { Viewport } from '../../cabinet/editor/viewport.ts';
import type { CanvasArt, CanvasSurface } from '../../cartridge/art.ts';
import { derived } from '../../engine/derived.ts';
import type { Point } from '../../engine/geometry.ts';
import { useArcade } from '../context.ts';
import { usePainter } from '../parts/canvas.tsx';
import { Hands } from './hands.ts';
import { drawMarks } from './paint/marks.ts';
import { SheetPainter } from './paint/sheet.ts';
import { ToolButton } from './tool-button.tsx';

/** A grid with no more cells each way needs no zoom, even on a phone. */
const SMALL_GRID = 12;

/** A view outlasts a play-test. */
const viewportOf = derived((editor: Editor) => new Viewport(editor.blueprint.cellAspect));

export function focusGrid(): void {
  document.querySelector<HTMLElement>('.easel [data-field]')?.focus();
}

function fittingsOf(editor: Editor): { viewport: Viewport; hands: Hands; painter: SheetPainter } {
  const viewport = viewportOf(editor);
  return { viewport, hands: new Hands(editor.pen, viewport), painter: new SheetPainter(editor.blueprint) };
}

/** The grid, to be drawn on. */
export function Easel({ editor }: { editor: Editor }): JSX.Element {
  const { refresh, art: arts } = useArcade();
  const { viewport, hands, painter } = useMemo(() => fittingsOf(editor), [editor]);
  const { pen, blueprint, workshop } = editor;
  const size = sizeOf(editor.sheet);
  const revealed = useRef<Point>(pen.cursor);

  // A key can take the grid away from under a stroke.
  useLayoutEffect(() => () => pen.lift(), [pen]);
  const isStale = useRef(true);
  isStale.current = true;
  const art = arts.of(workshop.machine.listing.id);
  const ref = usePainter(false, (surface, isFresh) => {
    if (art && (isFresh || isStale.current)) draw(art, surface);
  });

  function draw(art: CanvasArt, surface: CanvasSurface): void {
    isStale.current = false;
    surface.context.clearRect(0, 0, surface.width, surface.height);
    viewport.frame(surface, sizeOf(editor.sheet), devicePixelRatio);
    // The view follows a cursor that keys or a finding have moved. A hand moves the view itself.
    const { x, y } = revealed.current;
    if ((x !== pen.cursor.x || y !== pen.cursor.y) && !hands.hasMoved(pen.cursor)) {
      viewport.reveal(pen.cursor);
      hands.showsCursor = true;
    }
    revealed.current = pen.cursor;
    if (!painter.draw(art, surface, viewport, editor.sheet, pen.palette.depth)) refresh();
    drawMarks(surface, viewport, editor, hands.showsCursor);
  }

  function zoom(factor: number): void {
    const { x, y, width, height } = viewport.boxOf(pen.cursor);
    viewport.zoomBy(factor, hands.showsCursor ? { x: x + width / 2, y: y + height / 2 } : undefined);
  }

  editor.zoom = zoom;

  function takeKey(event: KeyboardEvent): void {
    const { code, shiftKey: withShift, altKey } = event;
    const withCtrl = event.ctrlKey || event.metaKey;
    if (code === 'Tab') hands.showsCursor = false;
    if (altKey || !cursorKey(editor, { code, withShift, withCtrl })) return;
    hands.showsCursor = true;
    event.preventDefault();
    event.stopPropagation();
    refresh();
  }

  function noticeFocus({ currentTarget }: JSX.TargetedFocusEvent<HTMLElement>): void {
    if (currentTarget.matches(':focus-visible')) hands.showsCursor = true;
    refresh();
  }

  const handle = (event: PointerEvent | WheelEvent): void => {
    hands.take(event);
    refresh();
  };

  return (
    <div class="easel">
      {/* The role tells a screen reader to leave the arrow keys to the cursor. */}
      <div role="application" aria-label={blueprint.name}>
        <canvas
          ref={ref}
          aria-label={`Grid, ${size.width} columns by ${size.height} rows. Arrows move, and Space draws`}
          tabIndex={0}
          data-field
          data-tool={pen.tool}
          onKeyDown={takeKey}
          onFocus={noticeFocus}
          onPointerDown={handle}
          onPointerMove={handle}
          onPointerUp={handle}
          onPointerCancel={handle}
          onPointerLeave={handle}
          onWheel={handle}
          onContextMenu={(event) => event.preventDefault()}
        />
      </div>
      <div
        class="zoom"
        data-needed={
          viewport.isZoomed || Math.max(size.width * blueprint.cellAspect, size.height) > SMALL_GRID
        }
      >
        <ToolButton
          sign="minus"
          label="Zoom out"
          shortcut={workshop.bindings.firstKeyOf('zoom-out')}
          isIdle={!viewport.isZoomed}
          press={() => zoom(1 / ZOOM_STEP)}
        />
        <ToolButton
          sign="plus"
          label="Zoom in"
          shortcut={workshop.bindings.firstKeyOf('zoom-in')}
          press={() => zoom(ZOOM_STEP)}
        />
        <ToolButton
          sign="whole"
          label="Show all"
          shortcut={workshop.bindings.firstKeyOf('zoom-all')}
          isIdle={!viewport.isZoomed}
          press={() => zoom(0)}
        />
      </div>
    </div>
  );
}
