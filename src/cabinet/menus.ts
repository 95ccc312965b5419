// The windows that neither the lobby nor a run needs in order to begin. They load together, just after.
export { dailyWindow } from './daily/window.ts';
export { conclude } from './ending.ts';
export { loadFiles } from './load-files.ts';
export { controlsWindow } from './windows/controls.ts';
export { fileMenuWindow } from './windows/file-menu.ts';
export { helpWindow } from './windows/help.ts';
export { highScoresWindow } from './windows/high-scores.ts';
export { modesWindow, openModes } from './windows/modes.ts';
export { settingsWindow } from './windows/settings.ts';
