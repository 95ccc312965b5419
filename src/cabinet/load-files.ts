import type { Flow } from './flow.ts';
import type { RawFile } from './host.ts';
import { openFiles } from './open-files.ts';
import { pauseWindow } from './windows/pause.ts';

/** Opens the player's files. A save among them waits, paused, until the player is ready. */
export async function loadFiles(flow: Flow, fetch: () => Promise<readonly RawFile[]>): Promise<void> {
  const opened = await openFiles(flow, fetch);
  if (opened?.isResumed) flow.open(pauseWindow(flow, opened.session));
}
