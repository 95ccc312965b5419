import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

/** Uses BROWSER where it is set, else the system's own way. Resolves to whether that seems to have worked. */
export function openBrowser(address: string): Promise<boolean> {
  const opener = process.env.BROWSER || (OPENERS[process.platform] ?? 'xdg-open');
  // Detached, so that stopping the server does not take the browser with it.
  const child = spawn(opener, [address], { stdio: 'ignore', detached: true });
  child.unref();
  return new Promise((resolve) => {
    child.on('error', () => resolve(false));
    // Explorer reports failure even when it succeeds.
    child.on('exit', (status) => resolve(status === 0 || opener === OPENERS.win32));
  });
}
