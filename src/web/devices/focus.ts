// Moving the focus by direction, for the arrow keys and the gamepad alike.
import type { Point } from '../../engine/geometry.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

const HEADINGS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
/** How much more a sideways offset counts against a candidate than its distance ahead. */
const SIDEWAYS_COST = 3;
const SCROLL_STEP_PIXELS = 80;

/** The dialog, or without one the screen. */
export function focusScope(): HTMLElement | null {
  return document.querySelector('[data-scope="true"]');
}

/** The stops of the Tab key: of a group of radio buttons, only the chosen one. */
export function focusable(): HTMLElement[] {
  const selector = 'button:enabled, input:not([type="radio"]), input:checked, select, [tabindex="0"]';
  return [...(focusScope()?.querySelectorAll<HTMLElement>(selector) ?? [])];
}

/** Keeps Tab inside a dialog. Returns false where the browser's own move does that. */
export function wrapFocus(isBackwards: boolean): boolean {
  const stops = isBackwards ? focusable().reverse() : focusable();
  const isLeaving =
    document.activeElement === stops.at(-1) || !focusScope()?.contains(document.activeElement);
  if (isLeaving) stops[0]?.focus();
  return isLeaving;
}

export function moveFocus(direction: Direction): void {
  const heading = HEADINGS[direction];
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || !focusScope()?.contains(focused)) {
    focusable()[0]?.focus();
    return;
  }
  if (focused instanceof HTMLInputElement && adjust(focused, heading)) return;
  if (heading.y !== 0 && scrollText(heading.y)) return;
  const others = focusable().filter((stop) => stop !== focused && stop.tabIndex >= 0 && !stop.dataset.text);
  nearest(focused, others, heading)?.focus();
}

/** Turns a slider, or moves within a group of radio buttons. */
function adjust(input: HTMLInputElement, heading: Point): boolean {
  if (input.type === 'range' && heading.x !== 0) {
    input.stepUp(heading.x);
    input.dispatchEvent(new Event('input', { bubbles: true }));
    return true;
  }
  if (input.type !== 'radio') return false;
  const group = [...(input.closest('fieldset')?.querySelectorAll('input') ?? [])];
  const step = input.closest('.tabs') ? heading.x : heading.y;
  const next = step === 0 ? undefined : group[group.indexOf(input) + step];
  next?.focus();
  next?.click();
  return next !== undefined;
}

/** Scrolls a dialog that is all reading matter, as far as it goes. */
function scrollText(sign: number): boolean {
  const text = focusScope()?.querySelector('[data-text]');
  if (!text) return false;
  const before = text.scrollTop;
  text.scrollTop += sign * SCROLL_STEP_PIXELS;
  return text.scrollTop !== before;
}

/** A small input stands for the whole row that labels it. */
function boxOf(element: HTMLElement): DOMRect {
  return (element.closest('label') ?? element).getBoundingClientRect();
}

/** The nearest stop that way. Up and down wrap round to the farthest one behind. */
function nearest(from: HTMLElement, stops: readonly HTMLElement[], heading: Point): HTMLElement | undefined {
  const start = boxOf(from);
  const placed = stops.map((stop) => {
    const box = boxOf(stop);
    const gapX = Math.max(0, box.left - start.right, start.left - box.right);
    const gapY = Math.max(0, box.top - start.bottom, start.top - box.bottom);
    const shiftX = box.left + box.width / 2 - (start.left + start.width / 2);
    const shiftY = box.top + box.height / 2 - (start.top + start.height / 2);
    const [along, sideways] = heading.x === 0 ? [gapY, gapX] : [gapX, gapY];
    const sign = Math.sign(shiftX * heading.x + shiftY * heading.y);
    const isClear = along > 0 && (heading.x === 0 || sideways === 0);
    return { stop, isClear, isAhead: sign > 0, cost: sign * along + sideways * SIDEWAYS_COST };
  });
  const cheapestFirst = placed.filter(({ isClear }) => isClear).sort((a, b) => a.cost - b.cost);
  const ahead = cheapestFirst.find(({ isAhead }) => isAhead);
  return (ahead ?? (heading.x === 0 ? cheapestFirst[0] : undefined))?.stop;
}
