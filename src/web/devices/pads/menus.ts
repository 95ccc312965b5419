// What a gamepad does to the page itself: it moves the focus, and works whatever has it.
import type { Cabinet } from '../../../cabinet/cabinet.ts';
import type { PadInput } from '../../../cabinet/pads/buttons.ts';
import type { PadPort } from '../../../cabinet/pads/port.ts';
import { DIRECTIONS } from '../../../steering/steering.ts';
import { type Direction, focusable, focusScope, moveFocus } from '../focus.ts';
import { spellingOf } from './spelling.ts';

const SCROLL_PIXELS_PER_MS = 1.2;
/** After a stall, the text must not leap. */
const LONGEST_FRAME_MS = 50;
const TRIGGER_SCROLL_PIXELS = 160;
const TRIGGERS: Readonly<Partial<Record<PadInput, number>>> = { 'left-trigger': -1, 'right-trigger': 1 };
const BUMPERS: Readonly<Partial<Record<PadInput, number>>> = { 'left-bumper': -1, 'right-bumper': 1 };

function directionOf(input: PadInput): Direction | undefined {
  return DIRECTIONS.find((way) => input === way || input === `stick-${way}`);
}

/** The canvas of a run or of the editor, where no dialog covers it. */
function field(): HTMLElement | null | undefined {
  return focusScope()?.querySelector<HTMLElement>('[data-field]');
}

function canScroll(element: Element): boolean {
  return (
    element.scrollHeight > element.clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY)
  );
}

/** The innermost that holds the focus; or else a dialog's text, whose buttons lie outside it. */
function scrollBy(pixels: number): void {
  let scroller = document.activeElement;
  while (scroller && !canScroll(scroller)) scroller = scroller.parentElement;
  (scroller ?? focusScope()?.querySelector('.body'))?.scrollBy(0, pixels);
}

function turnTab(step: number): void {
  const tabs = [...(focusScope()?.querySelector('.tabs')?.querySelectorAll('input') ?? [])];
  const next = tabs.at((tabs.findIndex(({ checked }) => checked) + step) % tabs.length);
  next?.focus();
  next?.click();
}

/** No script can open a list's own menu. */
function turnList(list: HTMLSelectElement): void {
  list.selectedIndex = (list.selectedIndex + 1) % list.length;
  list.dispatchEvent(new Event('input', { bubbles: true }));
}

export class Menus {
  constructor(
    private readonly cabinet: Cabinet,
    private readonly port: PadPort,
  ) {}

  /** On the editor's panels, moving and choosing are not the grid's. */
  comesFirst(input: PadInput): boolean {
    const isOnPanels = this.cabinet.display().screen.kind === 'edit' && field()?.matches(':focus') === false;
    return isOnPanels && (directionOf(input) !== undefined || input === 'south' || input === 'east');
  }

  press(input: PadInput): void {
    const tabStep = BUMPERS[input];
    if (tabStep) turnTab(tabStep);
    else if (input === 'south' || (input === 'start' && !field())) this.choose();
    else if (input === 'start' || input === 'east') this.changeSides();
    else this.repeat(input);
  }

  repeat(input: PadInput): void {
    const direction = directionOf(input);
    const scrollSign = TRIGGERS[input];
    // A button that has closed a window may still be down.
    if (this.isPlaying && field()?.matches(':focus')) return;
    if (direction) moveFocus(direction);
    if (scrollSign) scrollBy(scrollSign * TRIGGER_SCROLL_PIXELS);
  }

  /** By the stick that does not move the focus. */
  scroll(tilt: number, elapsedMs: number): void {
    if (!field()) scrollBy(tilt * Math.min(elapsedMs, LONGEST_FRAME_MS) * SCROLL_PIXELS_PER_MS);
  }

  private get isPlaying(): boolean {
    return this.cabinet.display().screen.kind === 'play';
  }

  /** Between the field and the controls around it. */
  private changeSides(): void {
    const canvas = field();
    const stops = focusable().filter((stop) => stop !== canvas);
    const beside = stops.find((stop) => stop.ariaPressed === 'true') ?? stops[0];
    (canvas?.matches(':focus') ? beside : canvas)?.focus();
  }

  private choose(): void {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement) || !focusScope()?.contains(focused)) {
      focusable()[0]?.focus();
    } else if (focused instanceof HTMLSelectElement) {
      turnList(focused);
    } else if (focused instanceof HTMLInputElement) {
      const spelling = spellingOf(this.cabinet, focused);
      if (spelling) this.port.spell(spelling);
      else focused.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    } else {
      focused.click();
    }
  }
}
