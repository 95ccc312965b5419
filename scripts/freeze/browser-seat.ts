import type { BrowserContext, Page } from '@playwright/test';
import { ARCADE, pageAt } from '../../test/frozen/setting.ts';
import { type Key, noonOf, type Seat, type Visit } from './seat.ts';

/** Longer than the page waits before it stores a draft or a save. */
const SETTLE_MS = 1500;

export class BrowserSeat implements Seat {
  private current: Page | undefined;

  constructor(private readonly context: BrowserContext) {}

  get page(): Page {
    if (!this.current) throw new Error('The arcade is not open');
    return this.current;
  }

  async visit<Found>({ day, game, isOffline }: Visit, act: () => Promise<Found>): Promise<Found> {
    const page = await pageAt(this.context, noonOf(day));
    this.current = page;
    if (isOffline) await page.route('**/api/**', (route) => route.abort());
    await page.goto(`${ARCADE}#/${game ? `${game}/play` : ''}`);
    await page.locator(game ? '[data-field][data-ready="true"]' : '.daily').waitFor();
    try {
      const found = await act();
      await page.waitForTimeout(SETTLE_MS);
      return found;
    } catch (cause) {
      throw new Error(`The page says:\n${await page.locator('body').innerText()}`, { cause });
    } finally {
      await page.close();
    }
  }

  see(text: string | RegExp): Promise<void> {
    return this.page.getByText(text).first().waitFor({ state: 'attached' });
  }

  click(label: string): Promise<void> {
    return this.page.locator('[data-scope="true"]').getByRole('button', { name: label }).first().click();
  }

  type(text: string): Promise<void> {
    return this.page.keyboard.type(text);
  }

  hold(key: Key): Promise<void> {
    return this.page.keyboard.down(key);
  }

  press(key: Key): Promise<void> {
    return this.page.keyboard.press(key);
  }

  async choose(name: string, bytes: Uint8Array): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.click('Choose files')]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
  }
}
