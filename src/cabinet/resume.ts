// Taking a run up in the middle. It always waits, paused, until the player is ready.
import type { Flow } from './flow.ts';
import type { Machine } from './machine.ts';
import type { Save } from './saves.ts';
import { pauseWindow } from './windows/pause.ts';

/** Returns false for a save that does not play; the player has been told. */
export async function resumeSave(flow: Flow, machine: Machine, save: Save): Promise<boolean> {
  const run = await machine.saves.resume(save);
  if (!run) return false;
  const session = flow.begin(machine, run, save.slot);
  flow.open(pauseWindow(flow, session));
  if (save.content) flow.notify('This run is on your own levels. Game Mode has the built-in ones.');
  if (save.ghost) await (await import('./replays/challenges.ts')).resumeRace(flow, session, save.ghost);
  return true;
}
