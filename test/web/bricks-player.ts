import type { Page } from '@playwright/test';
import { eventually, press } from './visitor.ts';

export async function scoreAPoint(page: Page) {
  await page.getByText('Press Space to launch').waitFor();
  await launchUntilScored(page);
}

export async function launchUntilScored(page: Page) {
  await eventually(async () => {
    await press(page, 'Space');
    return page.locator('.result').innerText();
  }).toMatch(/[1-9]/);
}
