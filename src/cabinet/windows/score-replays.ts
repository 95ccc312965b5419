// The buttons that lead from a score to its replay, whose code loads when one is first pressed.
import type { Button } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import type { Flow } from '../flow.ts';
import type { Machine } from '../machine.ts';
import type { ScoreEntry } from '../scores.ts';

export function watchButton(flow: Flow, machine: Machine, entry: ScoreEntry): Button {
  const watch = async (): Promise<void> =>
    (await import('../replays/moves.ts')).watchScore(flow, machine, entry);
  return button('Watch', () => flow.attempt(watch), { id: `watch ${entry.id}`, icon: 'play' });
}

export function raceButton(flow: Flow, machine: Machine, entry: ScoreEntry): Button {
  const race = async (): Promise<void> =>
    (await import('../replays/moves.ts')).raceScore(flow, machine, entry);
  return button('Race the Best', () => flow.attempt(race), { icon: 'trophy' });
}
