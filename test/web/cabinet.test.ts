import type { Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { click, dialog, eventually, focused, press, stored, useArcade } from './visitor.ts';

const visit = useArcade();
const addressOf = (page: Page) => new URL(page.url()).hash;

test('each screen has an address, and Back leads up and never into a closed dialog', async () => {
  const page = await visit();
  await click(page, 'Play Brick Breaker');
  await click(page, 'How to Play');
  await eventually(() => addressOf(page)).toBe('#/bricks/help');
  await click(page, 'Close');
  await click(page, 'New Game');
  await eventually(() => addressOf(page)).toBe('#/bricks/play');
  await click(page, 'File');
  await click(page, 'High Scores');
  await page.goBack();
  await dialog(page, 'Paused').waitFor();
  await page.goBack();
  await eventually(() => addressOf(page)).toBe('#/bricks/play');
  await page.goBack();
  await eventually(() => page.title()).toBe('Brick Breaker :: Main Menu');
  await page.goBack();
  await eventually(() => page.title()).toBe('Pentacade :: Lobby');
  await page.goForward();
  await eventually(() => page.title()).toBe('Brick Breaker :: Main Menu');
});

test('an address given while a game still loads is where the player ends up', async () => {
  const page = await visit();
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/bricks.*\.js$/, (route) => released.then(() => route.continue()));
  // The lobby's previews may have fetched the game already.
  await page.reload();
  await eventually(() => page.title()).toBe('Pentacade :: Lobby');

  await page.evaluate(() => location.assign('#/bricks'));
  await page.evaluate(() => location.assign('#/daily'));
  release();
  await page.waitForTimeout(1000);
  await eventually(() => addressOf(page)).toBe('#/daily');
  await dialog(page, 'Daily Challenge').waitFor();
});

test('arrows reach every control, a dialog keeps the focus, and closing it gives the focus back', async () => {
  const page = await visit('bricks');
  await press(page, 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown');
  expect(await focused(page)).toBe('Settings');
  await press(page, 'Enter');
  await dialog(page, 'Settings').waitFor();
  await press(page, 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Space');
  await eventually(() => stored(page, 'settings')).toMatch(/"musicVolume":70.*"muted":true/);
  await page.getByRole('button', { name: 'Leaderboard' }).waitFor();
  const controls = await dialog(page, 'Settings').locator('[data-control]').count();
  // From the third control, round to the first.
  await press(page, ...Array(controls - 2).fill('Tab'));
  expect(await focused(page)).toBe('musicVolume');
  await press(page, 'Escape');
  expect(await focused(page)).toBe('Settings');
});

test('typing a name sets off no shortcut', async () => {
  const page = await visit('bricks');
  await press(page, 'ArrowUp');
  await page.keyboard.type('Pam Nims');
  await eventually(() => stored(page, 'settings')).toMatch(/"muted":false.*"player":"Pam Nims"/);
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('the Enter that starts a run from a list of modes makes no move in it', async () => {
  const page = await visit('lolo/modes');
  await page.getByRole('radio', { name: /^Regular/ }).press('Enter');
  await page.locator('[data-field][data-ready="true"]').waitFor();
  expect(await page.locator('.result').innerText()).toBe('Score: 0');
});

test('the longest title menu is whole and clear of the Arcade button, in every usual window', async () => {
  const page = await visit('lolo/play');
  await page.locator('[data-field][data-ready="true"]').press('Space');
  await press(page, 'p');
  await click(page, 'Return to Main Menu');
  await page.getByRole('button', { name: /^Continue/ }).waitFor();
  for (const [width, height] of [
    [1280, 720],
    [1024, 600],
    [800, 500],
    [640, 360],
    [360, 740],
  ]) {
    await page.setViewportSize({ width, height });
    const faults = await page.evaluate(() => {
      const boxOf = (selector: string) => document.querySelector(selector).getBoundingClientRect();
      const isCut = (part: Element) => part.scrollHeight > part.clientHeight + 1;
      return {
        logoTouches: boxOf('.logo').top < boxOf('nav button').bottom - 0.5,
        menuOverflows: boxOf('.menu').bottom > innerHeight - 8,
        wordsAreCut: [...document.querySelectorAll('.item')].some(isCut),
      };
    });
    expect(faults, `${width}x${height}`).toEqual({
      logoTouches: false,
      menuOverflows: false,
      wordsAreCut: false,
    });
  }
});

test('the whole lobby is in view in a low window', async () => {
  const page = await visit('', { reducedMotion: 'reduce' });
  for (const [width, height] of [
    [1280, 720],
    [1366, 640],
    [960, 640],
    [960, 540],
    [800, 490],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    const hidden = await page.locator('.lobby').evaluate((lobby) => lobby.scrollHeight - lobby.clientHeight);
    expect.soft(hidden, `${width}x${height}`).toBe(0);
  }
});

test('leaving the window pauses, after which no frame is asked for', async () => {
  const page = await visit('bricks/play');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await dialog(page, 'Paused').waitFor();
  const framesInAMoment = () =>
    page.evaluate(async () => {
      const original = window.requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (callback) => {
        count += 1;
        return original(callback);
      };
      await new Promise((resolve) => setTimeout(resolve, 300));
      window.requestAnimationFrame = original;
      return count;
    });
  await eventually(framesInAMoment).toBe(0);
  await press(page, 'Enter');
  await eventually(framesInAMoment).toBeGreaterThan(0);
});

test('Space, the arrows and a swipe never move the page', async () => {
  const page = await visit('bricks/play');
  const wasLeftToBrowser = (code: string) =>
    page.evaluate(
      (name) =>
        document.activeElement?.dispatchEvent(
          new KeyboardEvent('keydown', { code: name, bubbles: true, cancelable: true }),
        ),
      code,
    );
  expect(await Promise.all(['Space', 'ArrowDown', 'ArrowUp', 'F5'].map(wasLeftToBrowser))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect(await page.locator('.hall').evaluate((hall) => getComputedStyle(hall).touchAction)).toBe('none');
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).overscrollBehaviorY)).toBe(
    'none',
  );
});

test('sound starts with the first gesture, and not before', async () => {
  const page = await visit('bricks', {
    prepare: () => {
      // Each of the test's looks at the page would count as a gesture.
      Reflect.deleteProperty(Navigator.prototype, 'userActivation');
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...args) {
        document.body.dataset.audio = this.context.state;
        start.apply(this, args);
      };
    },
  });
  const audio = () => page.locator('body').getAttribute('data-audio');
  expect(await audio()).toBeNull();
  await press(page, 'ArrowDown');
  await eventually(audio).toBe('running');
});

test('with storage blocked and no secure context, play goes on and says so', async () => {
  const page = await visit('bricks/play', {
    prepare: () => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Storage is blocked', 'SecurityError');
      };
      for (const name of ['serviceWorker', 'clipboard', 'locks', 'keyboard', 'getGamepads']) {
        Reflect.deleteProperty(Navigator.prototype, name);
      }
      for (const name of ['subtle', 'randomUUID']) Reflect.deleteProperty(Crypto.prototype, name);
    },
  });
  await page.getByText(/cannot be stored.*blocked/).waitFor();
  await press(page, 'Space');
  await page.getByText('Press Space to launch').waitFor({ state: 'hidden' });
  await click(page, 'Arcade');
  await click(page, /Continue Brick Breaker/);
  expect(await dialog(page, 'Paused').count()).toBe(1);
});

test('on a phone it plays by touch, sharply, with nothing off the screen', async () => {
  const phone = {
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  };
  const page = await visit('', phone);
  await page.getByRole('button', { name: 'Play Brick Breaker' }).tap();
  await page.getByRole('button', { name: 'New Game' }).tap();
  const field = page.locator('[data-field][data-ready="true"]');
  await eventually(() => field.evaluate((canvas: HTMLCanvasElement) => canvas.width)).toBe(720);
  await page.locator('.prompt').getByText('launch').waitFor();
  await eventually(async () => {
    await field.tap();
    return page.locator('.prompt').innerText();
  }).toBe('');
  const pause = await page.getByRole('button', { name: 'Pause' }).boundingBox();
  expect(pause && pause.x + pause.width).toBeLessThanOrEqual(360);
});
