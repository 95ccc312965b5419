import type { Pen } from '../../cabinet/editor/pen.ts';
import type { Viewport } from '../../cabinet/editor/viewport.ts';
import { clamp, type Point } from '../../engine/geometry.ts';

const BUTTONS = { middle: 1, right: 2 };
/** So much of the wheel doubles the size. */
const WHEEL_PIXELS_TO_DOUBLE = 300;
const WHEEL_PIXELS_PER_LINE = 33;

/** The middle of the pointers that are down, and how far apart they are. */
function gripOf(pointers: readonly Point[]): Point & { spread: number } {
  const [first = { x: 0, y: 0 }, second = first] = pointers;
  const spread = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread };
}

/** In the canvas's own pixels. */
function pixelOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const box = currentTarget instanceof Element ? currentTarget.getBoundingClientRect() : new DOMRect();
  return { x: (clientX - box.x) * devicePixelRatio, y: (clientY - box.y) * devicePixelRatio };
}

/** A mouse or fingers on the grid. One draws; a second finger turns the stroke into a pinch. */
export class Hands {
  /** A finger needs none, and a mouse only while it is over the grid. */
  showsCursor = false;
  private readonly down = new Map<number, Point>();
  private isPanning = false;
  private left: Point | undefined;

  constructor(
    private readonly pen: Pen,
    private readonly viewport: Viewport,
  ) {}

  /** Whether it was a hand that left the cursor here. */
  hasMoved(cursor: Point): boolean {
    return cursor === this.left;
  }

  take(event: PointerEvent | WheelEvent): void {
    const pixel = pixelOf(event);
    if (event instanceof WheelEvent) this.turnWheel(event, pixel);
    else if (event.type === 'pointerdown') this.press(event, pixel);
    else if (event.type === 'pointermove') this.move(event, pixel);
    else this.release(event);
    this.left = this.pen.cursor;
  }

  private turnWheel(event: WheelEvent, pixel: Point): void {
    event.preventDefault();
    const turn = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS_PER_LINE);
    this.viewport.panBy({ x: -event.deltaX * devicePixelRatio, y: 0 });
    this.viewport.zoomBy(2 ** clamp(-turn / WHEEL_PIXELS_TO_DOUBLE, -1, 1), pixel);
  }

  private press(event: PointerEvent, pixel: Point): void {
    const { pen, down } = this;
    if (event.currentTarget instanceof Element) event.currentTarget.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixel);
    this.showsCursor = event.pointerType === 'mouse';
    this.isPanning = down.size > 1 || pen.tool === 'pan' || event.button === BUTTONS.middle;
    if (this.isPanning) pen.cancel();
    else pen.press(this.viewport.cellAt(pixel), event.button === BUTTONS.right ? 'erase' : pen.tool);
  }

  private move({ pointerId, pointerType }: PointerEvent, pixel: Point): void {
    const { pen, viewport, down } = this;
    const cell = viewport.cellAt(pixel);
    if (!down.has(pointerId)) {
      this.showsCursor = pointerType !== 'touch' && pen.isInside(cell);
      if (this.showsCursor) pen.cursor = cell;
      return;
    }
    const before = gripOf([...down.values()]);
    down.set(pointerId, pixel);
    if (!this.isPanning) {
      pen.drag(cell);
      return;
    }
    const after = gripOf([...down.values()]);
    viewport.panBy({ x: after.x - before.x, y: after.y - before.y });
    if (before.spread > 0 && after.spread > 0) viewport.zoomBy(after.spread / before.spread, after);
  }

  private release({ type, pointerId }: PointerEvent): void {
    if (type === 'pointerleave') this.showsCursor = false;
    if (this.down.delete(pointerId)) this.pen.lift();
  }
}
