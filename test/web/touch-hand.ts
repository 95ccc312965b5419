// Fingers on a phone, as the browser's own input pipeline delivers them, and a clock that the test turns.
import type { CDPSession, Page } from '@playwright/test';
import { expect } from 'vitest';
import { drop } from './visitor.ts';

export const UPRIGHT = { width: 360, height: 740 };
export const SIDEWAYS = { width: 740, height: 360 };
const STRIDE_MS = 100;
const MOST_STRIDES = 200;

type Place = { x: number; y: number };

export class Phone {
  private readonly fingers = new Map<number, Place>();

  private constructor(
    readonly page: Page,
    private readonly session: CDPSession,
  ) {}

  static async of(page: Page) {
    await page.clock.install();
    await page.reload();
    await page.clock.pauseAt(Date.now() + 60_000);
    return new Phone(page, await page.context().newCDPSession(page));
  }

  /** Takes up a saved run. A drop on a run pauses that first, so it goes by way of a title screen. */
  async takeUp(gameId: string, save: Uint8Array) {
    await this.page.goto(this.page.url().replace(/#.*/, `#/${gameId}`));
    await this.page.locator('main.title').waitFor();
    await drop(this.page, 'moment.replay', save);
    await this.page.locator('.deck, .transport').waitFor({ state: 'attached' });
    if (await this.page.locator('.dialog').count()) await this.tap('.dialog .primary');
    await this.page.locator('.dialog').waitFor({ state: 'detached' });
    await this.wait(STRIDE_MS);
  }

  async middleOf(selector: string): Promise<Place> {
    const { x, y, width, height } = await this.page.locator(selector).first().boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async land(finger: number, where: Place | string) {
    this.fingers.set(finger, typeof where === 'string' ? await this.middleOf(where) : where);
    await this.send('touchStart', [...this.fingers.keys()]);
  }

  async move(finger: number, across: number, down: number) {
    const { x, y } = this.fingers.get(finger);
    this.fingers.set(finger, { x: x + across, y: y + down });
    await this.send('touchMove', [...this.fingers.keys()]);
  }

  async lift(finger: number) {
    await this.send('touchEnd', [finger]);
    this.fingers.delete(finger);
  }

  /** As when a call comes in. */
  async cancel() {
    this.fingers.clear();
    await this.send('touchCancel', []);
  }

  /** With a finger of its own, whatever the others are doing. */
  async tap(where: Place | string) {
    const finger = 9;
    const place = typeof where === 'string' ? await this.middleOf(where) : where;
    // A slow machine must not make a long press of it.
    await Promise.all([this.land(finger, place), this.lift(finger)]);
  }

  async notch(insets: Partial<Record<'top' | 'right' | 'bottom' | 'left', number>>) {
    await this.session.send('Emulation.setSafeAreaInsetsOverride', { insets });
  }

  async wait(ms: number) {
    for (let spent = 0; spent < ms; spent += STRIDE_MS) await this.page.clock.fastForward(STRIDE_MS);
  }

  async text(selector: string) {
    return (await this.page.locator(selector).allTextContents()).join();
  }

  /** Lets the game run until the page says so. */
  async playUntil(selector: string, wanted: RegExp) {
    for (let stride = 0; stride < MOST_STRIDES && !wanted.test(await this.text(selector)); stride++) {
      await this.wait(STRIDE_MS);
    }
    expect(await this.text(selector)).toMatch(wanted);
  }

  private send(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ids: number[]) {
    const touchPoints = ids.map((id) => ({ id, ...this.fingers.get(id) }));
    return this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}

/** What is wrong with the play screen's layout: controls too small, and anything cut off or covered. */
export function layoutFaults(page: Page, margin = 0) {
  return page.evaluate((safe) => {
    const FINGERTIP = 44;
    const nameOf = (element: Element) => element.getAttribute('aria-label') ?? element.textContent;
    const all = (selector: string) => [...document.querySelectorAll(`main :is(${selector})`)];
    const controls = all('button, .timeline').filter((control) => control.checkVisibility());
    const readouts = all('.result, .lives, .readings li, .panel:not(.notes), .gauge, .effects li');
    const faults = [];
    for (const element of [...controls, ...readouts]) {
      const { left, right, top, bottom, width } = element.getBoundingClientRect();
      const isWhole = left >= safe && right <= innerWidth - safe && top >= 0 && bottom <= innerHeight;
      if (!isWhole || width === 0) faults.push(`${nameOf(element)} is out of sight`);
    }
    for (const control of controls) {
      const { x, y, width, height } = control.getBoundingClientRect();
      if (Math.min(width, height) < FINGERTIP) faults.push(`${nameOf(control)} is too small`);
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      if (!control.contains(onTop)) faults.push(`${nameOf(control)} is covered`);
    }
    for (const list of all('.readings')) {
      if (list.scrollWidth > list.clientWidth) faults.push('The readings are cut short');
    }
    return faults;
  }, margin);
}
