import type { Cabinet } from '../../cabinet/cabinet.ts';
import type { PadButton } from '../../cartridge/controls.ts';
import type { Point } from '../../engine/geometry.ts';
import { type Direction, moveFocus } from './focus.ts';

/** By their index in the standard mapping. */
const BUTTONS: Readonly<Record<number, PadButton>> = {
  0: 'south',
  1: 'east',
  2: 'west',
  3: 'north',
  4: 'left-bumper',
  5: 'right-bumper',
  6: 'left-trigger',
  7: 'right-trigger',
  8: 'select',
  9: 'start',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
const DEAD_ZONE = 0.2;
/** How far the stick is pushed before it counts as a direction button. */
const PRESS_TILT = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;

function isDirection(button: PadButton): button is Direction {
  return button === 'up' || button === 'down' || button === 'left' || button === 'right';
}

/** Pages on plain HTTP, and frames without the permission, have no gamepads. */
function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** Rescaled, so that the stick starts from 0 at the edge of its dead zone. */
function live(axis = 0): number {
  return (Math.sign(axis) * Math.max(0, Math.abs(axis) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}

function buttonsDown(pads: readonly Gamepad[], stick: Point): Set<PadButton> {
  const down = new Set<PadButton>();
  for (const pad of pads) {
    for (const [index, { pressed }] of pad.buttons.entries()) {
      const button = BUTTONS[index];
      if (pressed && button) down.add(button);
    }
  }
  if (Math.abs(stick.x) > PRESS_TILT) down.add(stick.x < 0 ? 'left' : 'right');
  if (Math.abs(stick.y) > PRESS_TILT) down.add(stick.y < 0 ? 'up' : 'down');
  return down;
}

/** Gamepads send no events, so they are read each frame. All of them act as one. */
export class Gamepads {
  isConnected = false;
  /** The buttons that are down, and when each next moves the focus. */
  private readonly held = new Map<PadButton, number>();

  constructor(private readonly cabinet: Cabinet) {}

  /** Returns whether anything was pressed. */
  poll(nowMs: number): boolean {
    const pads = connectedPads();
    if (this.isConnected && pads.length === 0) this.cabinet.pause();
    this.isConnected = pads.length > 0;

    const sticks = pads.map(({ axes }) => ({ x: live(axes[0]), y: live(axes[1]) }));
    const stick = sticks.find(({ x, y }) => x !== 0 || y !== 0) ?? { x: 0, y: 0 };
    this.cabinet.tilt(stick);

    const down = buttonsDown(pads, stick);
    for (const button of this.held.keys()) {
      if (down.has(button)) continue;
      this.held.delete(button);
      this.cabinet.padUp(button);
    }
    const due = [...down].filter((button) => nowMs >= (this.held.get(button) ?? 0));
    for (const button of due) this.press(button, nowMs);
    return due.length > 0;
  }

  private press(button: PadButton, nowMs: number): void {
    const isRepeat = this.held.has(button);
    this.held.set(button, Number.POSITIVE_INFINITY);
    if (!isRepeat && this.cabinet.padDown(button)) return;
    const { screen, dialog } = this.cabinet.display();
    if (screen.kind === 'play' && !dialog) return;
    // Browsers draw the focus ring after keys, but know nothing of a pad.
    document.body.classList.add('gamepad');
    if (isDirection(button)) {
      this.held.set(button, nowMs + (isRepeat ? REPEAT_MS : FIRST_REPEAT_MS));
      moveFocus(button);
    } else if ((button === 'south' || button === 'start') && document.activeElement instanceof HTMLElement) {
      document.activeElement.click();
    }
  }
}
