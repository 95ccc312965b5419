// Follows every finger on the play screen, and keeps the browser's own gestures out of it.
import type { Point } from '../../engine/geometry.ts';
import type { Grip } from './grips.ts';

interface Finger {
  readonly grips: readonly Grip[];
  readonly landedMs: number;
}

/** A long press's menu and magnifier, a double tap's zoom, and a late click on a window that has just opened. */
const UNWANTED = ['touchstart', 'contextmenu'];

function placeOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}

export class Fingers {
  private readonly down = new Map<number, Finger>();
  private readonly listening = new AbortController();

  constructor(
    private readonly screen: HTMLElement,
    /** What a finger that lands there takes hold of. */
    private readonly gripsAt: (target: Element, landing: Point) => readonly Grip[],
  ) {
    const { signal } = this.listening;
    screen.addEventListener('pointerdown', (event) => this.land(event), { signal });
    // A window that opens makes the screen inert, and the finger must still be heard to lift.
    window.addEventListener('pointermove', (event) => this.move(event), { signal });
    window.addEventListener('pointerup', (event) => this.lift(event), { signal });
    window.addEventListener('pointercancel', ({ pointerId }) => this.cancel(pointerId), { signal });
    for (const type of UNWANTED) {
      screen.addEventListener(type, (event) => event.preventDefault(), { signal, passive: false });
    }
  }

  close(): void {
    for (const id of this.down.keys()) this.cancel(id);
    this.listening.abort();
  }

  private land(event: PointerEvent): void {
    const { pointerType, pointerId, target, timeStamp } = event;
    if (pointerType === 'mouse' || !(target instanceof Element)) return;
    // On the screen, since the button that it landed on may be gone before it lifts.
    this.screen.setPointerCapture(pointerId);
    this.down.set(pointerId, { grips: this.gripsAt(target, placeOf(event)), landedMs: timeStamp });
  }

  private move(event: PointerEvent): void {
    for (const grip of this.down.get(event.pointerId)?.grips ?? []) grip.move?.(placeOf(event));
  }

  private lift(event: PointerEvent): void {
    const finger = this.down.get(event.pointerId);
    if (!finger) return;
    this.down.delete(event.pointerId);
    for (const grip of finger.grips) grip.lift(placeOf(event), event.timeStamp - finger.landedMs);
  }

  private cancel(id: number): void {
    const grips = this.down.get(id)?.grips ?? [];
    this.down.delete(id);
    for (const grip of grips) grip.cancel();
  }
}
