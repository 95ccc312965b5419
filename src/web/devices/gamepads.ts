import type { Cabinet } from '../../cabinet/cabinet.ts';
import type { Sticks } from '../../cabinet/control-panel.ts';
import type { PadButton } from '../../cartridge/controls.ts';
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
const NEVER = Number.POSITIVE_INFINITY;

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

function sticksOf(pad: Gamepad | undefined): Sticks {
  const stickAt = (axis: number): Sticks['left'] => ({
    x: live(pad?.axes[axis]),
    y: live(pad?.axes[axis + 1]),
  });
  return { left: stickAt(0), right: stickAt(2) };
}

function buttonsDown(pad: Gamepad | undefined): Set<PadButton> {
  const down = new Set<PadButton>();
  for (const [index, { pressed }] of pad?.buttons.entries() ?? []) {
    const button = BUTTONS[index];
    if (pressed && button) down.add(button);
  }
  const stick = sticksOf(pad).left;
  if (Math.abs(stick.x) > PRESS_TILT) down.add(stick.x < 0 ? 'left' : 'right');
  if (Math.abs(stick.y) > PRESS_TILT) down.add(stick.y < 0 ? 'up' : 'down');
  return down;
}

/** Gamepads send no events, so they are read each frame. The first connected is the first player's. */
export class Gamepads {
  private count = 0;
  /** By player: the buttons that are down, and when each next moves the focus. */
  private readonly held: Map<PadButton, number>[] = [];

  constructor(private readonly cabinet: Cabinet) {}

  get isConnected(): boolean {
    return this.count > 0;
  }

  /** Returns whether anything was pressed. */
  poll(nowMs: number): boolean {
    const pads = connectedPads();
    if (pads.length < this.count) this.cabinet.pause();
    this.count = pads.length;
    this.cabinet.tilt(pads.map(sticksOf));
    while (this.held.length < pads.length) this.held.push(new Map());

    let anyPressed = false;
    for (const [player, held] of this.held.entries()) {
      const down = buttonsDown(pads[player]);
      for (const button of held.keys()) {
        if (down.has(button)) continue;
        held.delete(button);
        this.cabinet.padUp(button, player);
      }
      for (const button of down) {
        if (nowMs < (held.get(button) ?? 0)) continue;
        held.set(button, nowMs + this.press(button, player, held.has(button)));
        anyPressed = true;
      }
    }
    return anyPressed;
  }

  /** Returns how long until it repeats, if it stays down. */
  private press(button: PadButton, player: number, isRepeat: boolean): number {
    if (!isRepeat && this.cabinet.padDown(button, player)) return NEVER;
    const { screen, dialog } = this.cabinet.display();
    if (screen.kind === 'play' && !dialog) return NEVER;
    // Browsers draw the focus ring after keys, but know nothing of a pad.
    document.body.classList.add('gamepad');
    if (isDirection(button)) {
      moveFocus(button);
      return isRepeat ? REPEAT_MS : FIRST_REPEAT_MS;
    }
    const focused = document.activeElement;
    if ((button === 'south' || button === 'start') && focused instanceof HTMLElement) focused.click();
    return NEVER;
  }
}
