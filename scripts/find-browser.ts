import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** Where Chrome installs itself on systems that keep it off the PATH. */
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser that PENTACADE_BROWSER names, else one on the PATH, else Playwright's own if it is there. */
export function findBrowser(): string | undefined {
  const chosen = process.env.PENTACADE_BROWSER;
  if (chosen) {
    const path = isProgram(chosen) ? chosen : findCommand(chosen);
    if (path === undefined) throw new Error(`PENTACADE_BROWSER names ${chosen}, which is not a program`);
    return path;
  }
  const onPath = COMMANDS.flatMap((command) => findCommand(command) ?? []);
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(isProgram);
}

export function findCommand(command: string): string | undefined {
  const file = process.platform === 'win32' ? `${command}.exe` : command;
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => folder !== '');
  return folders.map((folder) => join(folder, file)).find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
