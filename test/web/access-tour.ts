// A visitor who goes from screen to screen, and has each one looked at.
import type { Page } from '@playwright/test';
import { click, dialog, press } from './visitor.ts';

/** Called at each stop, with a name for the dialog or screen that is then on show. */
export type Look = (name: string) => Promise<void>;

export class Tour {
  constructor(
    readonly page: Page,
    private readonly look: Look,
  ) {}

  /** By the address bar, which reloads nothing. */
  async go(address: string) {
    await this.page.goto(this.page.url().replace(/#.*/, `#/${address}`));
  }

  async screen(name: string, selector: string) {
    await this.page.locator(`[data-scope="true"] ${selector}`).first().waitFor();
    await this.look(name);
  }

  async dialog(title: string, name = title) {
    await dialog(this.page, title).waitFor();
    await this.look(name);
  }

  async open(button: string | RegExp, title: string, name = title) {
    await click(this.page, button);
    await this.dialog(title, name);
  }

  /** Opens a dialog, and closes it again. */
  async peek(button: string | RegExp, title: string, name = title) {
    await this.open(button, title, name);
    await press(this.page, 'Escape');
  }

  async playMode(game: string, mode: RegExp) {
    await this.go(`${game}/modes`);
    await this.page.getByRole('radio', { name: mode }).click();
    await click(this.page, 'Play');
  }
}
