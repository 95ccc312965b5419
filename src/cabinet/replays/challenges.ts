// From a replay into a run of one's own.
import { playBack } from '../../replay/playback.ts';
import { Run } from '../../replay/run.ts';
import type { Flow } from '../flow.ts';
import type { Machine } from '../machine.ts';
import { pauseWindow } from '../windows/pause.ts';
import { Ghost } from './ghost.ts';
import type { Recording } from './recording.ts';

/** A new run on the recording's setup, with its ghost beside it. */
export function race(flow: Flow, machine: Machine, recording: Recording): void {
  flow.notices.dismiss();
  const session = flow.begin(machine, new Run(machine.game, recording.tape.setup));
  session.race(new Ghost(machine.cartridge, recording));
  session.rematch = () => race(flow, machine, recording);
}

/** Plays on from a moment of a replay, as unranked practice. Restart comes back to that moment. */
export function takeOver(flow: Flow, machine: Machine, recording: Recording, ticks: number): void {
  const run = playBack(machine.game, { ...recording.tape.replay, bot: false }, ticks);
  run.markAssisted();
  const session = flow.begin(machine, run, machine.saves.keep(run, undefined));
  session.rematch = () => takeOver(flow, machine, recording, ticks);
  if (machine.game.clock === 'ticks') flow.open(pauseWindow(flow, session));
  flow.notify('Yours from here, as unranked practice.');
}
