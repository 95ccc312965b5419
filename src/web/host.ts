import type { Host } from '../cabinet/host.ts';
import { loadArt } from './art.ts';
import { copyText } from './devices/clipboard.ts';
import { downloadFile, pickFiles } from './devices/files.ts';
import { layoutLabel, readLayout } from './devices/layout.ts';
import { browserStorage } from './devices/storage.ts';
import { loadGameScreens } from './screens/on-demand.tsx';
import { watchForTouch } from './touch/detect.ts';
import { loadDeck } from './touch/on-demand.tsx';

export function browserHost(changed: () => void, firstScreen: Promise<void>): Host {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const isTouched = watchForTouch();
  readLayout().then(changed);
  return {
    storage: browserStorage(),
    server: { address: new URL('.', location.href).href, isPresumed: true },
    audio: 'speakers',
    hasEditor: true,
    hasPads: typeof navigator.getGamepads === 'function',
    files: { kind: 'picker', pick: pickFiles },
    get prefersReducedMotion(): boolean {
      return reducedMotion.matches;
    },
    firstScreen,
    loadGame: (gameId) => Promise.all([loadArt(gameId), loadGameScreens(), isTouched() && loadDeck()]),
    reportsKeyReleases: () => true,
    isTouched,
    keyLabel: layoutLabel,
    saveFile: downloadFile,
    get pageAddress(): string {
      return location.href.replace(/#.*/s, '');
    },
    copy: copyText,
    changed,
  };
}
