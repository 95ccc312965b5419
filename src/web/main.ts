import { Cabinet } from '../cabinet/cabinet.ts';
import { reasonOf } from '../engine/refusal.ts';
import { CATALOGUE } from '../games/index.ts';
import { Jukebox } from './audio/jukebox.ts';
import { listenForDrops } from './devices/files.ts';
import { Gamepads } from './devices/gamepads.ts';
import { listenToKeyboard } from './devices/keyboard.ts';
import { browserHost } from './host.ts';
import { offerRetryOfMissingParts } from './offline/missing-parts.ts';
import { Updater } from './offline/updater.ts';
import { Page } from './page.tsx';
import { Router } from './router.ts';

async function start(root: HTMLElement): Promise<void> {
  let page: Page | undefined;
  let updater: Updater | undefined;
  const changed = (): void => {
    page?.refresh();
    updater?.takeChance();
  };
  let noteShown = (): void => undefined;
  const firstScreen = new Promise<void>((resolve) => {
    noteShown = resolve;
  });
  const cabinet = await Cabinet.open(browserHost(changed, firstScreen), CATALOGUE);
  updater = Updater.for(cabinet);
  firstScreen.then(() => updater?.start());
  offerRetryOfMissingParts(cabinet);

  const router = new Router(cabinet);
  await router.follow();
  // Before the page listens, so that it draws what a key has done and not what was there before.
  listenToKeyboard(cabinet);
  root.querySelector('.waiting')?.remove();
  page = new Page(root, cabinet, { router, jukebox: new Jukebox(), gamepads: new Gamepads(cabinet) });
  // Frames come before timers, so by then the screen has been painted.
  requestAnimationFrame(() => setTimeout(noteShown));

  listenForDrops(cabinet);
  // Releases go unheard while the player is elsewhere; pausing lets go of every key, and saves.
  window.addEventListener('blur', () => cabinet.pause());
  window.addEventListener('pagehide', () => cabinet.flush());
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) cabinet.pause();
  });
}

const root = document.getElementById('arcade');
if (root) {
  start(root).catch((error) => {
    root.textContent = `Pentacade could not start: ${reasonOf(error)}`;
  });
}
