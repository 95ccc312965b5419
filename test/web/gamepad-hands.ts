// Simulated gamepads that behave as the specification says: new snapshots, empty slots, and events.
import type { Page } from '@playwright/test';
import { PAD_BUTTONS } from '../../src/cabinet/pads/buttons.ts';
import type { PadButton } from '../../src/cartridge/controls.ts';

const MOST_PRESSES = 12;

interface Simulated {
  index: number;
  axes: number[];
  down: number[];
}

declare global {
  var simulatedPads: (Simulated | null)[];
}

/** Runs in the page, before its own scripts. */
export function simulatePads() {
  globalThis.simulatedPads = [null, null, null, null];
  const snapshot = ({ index, axes, down }: Simulated) => {
    const values = Array.from({ length: 17 }, (_, button) => Number(down.includes(button)));
    const buttons = values.map((value) => ({ value, pressed: value > 0 }));
    return { id: 'Simulated pad', mapping: 'standard', connected: true, index, axes: [...axes], buttons };
  };
  Object.assign(navigator, { getGamepads: () => simulatedPads.map((pad) => pad && snapshot(pad)) });
}

export class Hands {
  private constructor(
    private readonly page: Page,
    private readonly index: number,
  ) {}

  /** A browser shows a pad at its first press. */
  static async plugIn(page: Page, index: number) {
    await page.evaluate((slot) => {
      simulatedPads[slot] = { index: slot, axes: [0, 0, 0, 0], down: [0] };
      window.dispatchEvent(new Event('gamepadconnected'));
    }, index);
    await page.locator('body.gamepad').waitFor();
    const hands = new Hands(page, index);
    await hands.go([{ down: [0] }, { down: [] }]);
    return hands;
  }

  unplug() {
    return this.page.evaluate((slot) => {
      simulatedPads[slot] = null;
      window.dispatchEvent(new Event('gamepaddisconnected'));
    }, this.index);
  }

  /** Each in turn, for a frame. Buttons in a list are pressed one after another, and let go together. */
  tap(...presses: (PadButton | PadButton[])[]) {
    const steps = presses.flatMap((press) => {
      const down = [press].flat().map((button) => PAD_BUTTONS.indexOf(button));
      return [...down.map((_, count) => ({ down: down.slice(0, count + 1) })), { down: [] }];
    });
    return this.go(steps);
  }

  hold(buttons: PadButton[], axes = [0, 0, 0, 0], frames = 6) {
    return this.go(Array(frames).fill({ down: buttons.map((button) => PAD_BUTTONS.indexOf(button)), axes }));
  }

  letGo() {
    return this.hold([], undefined, 1);
  }

  /** Steers the focus to a control with the D-pad, as a player would: to its row, and then along it. */
  async seek(control: string) {
    const target = this.page.locator(`[data-scope="true"] [data-control="${control}"]`);
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const way = await target.evaluate((element) => {
        const [from, to] = [document.activeElement, element].map((each) => each.getBoundingClientRect());
        if (to.top >= from.bottom) return 'down';
        if (to.bottom <= from.top) return 'up';
        return element === document.activeElement ? undefined : to.x > from.x ? 'right' : 'left';
      });
      if (!way) return;
      await this.tap(way);
    }
    throw new Error(`The D-pad does not lead to ${control}`);
  }

  async choose(control: string) {
    await this.seek(control);
    await this.tap('south');
  }

  private go(steps: Partial<Simulated>[]) {
    return this.page.evaluate(
      async ({ slot, states }) => {
        for (const state of states) {
          Object.assign(simulatedPads[slot], state);
          await new Promise(requestAnimationFrame);
        }
      },
      { slot: this.index, states: steps },
    );
  }
}
