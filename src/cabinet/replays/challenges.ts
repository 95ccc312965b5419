// From a replay into a run of one's own.
import { reasonOf } from '../../engine/refusal.ts';
import { decodeReplay } from '../../replay/file.ts';
import { fromBase64 } from '../../replay/link.ts';
import { playBack } from '../../replay/playback.ts';
import { Run } from '../../replay/run.ts';
import type { Flow } from '../flow.ts';
import type { Machine } from '../machine.ts';
import type { SavedGhost } from '../saves.ts';
import type { Session } from '../session.ts';
import { pauseWindow } from '../windows/pause.ts';
import { Ghost } from './ghost.ts';
import { loadRecording, type Recording } from './recording.ts';

/** A new run on the recording's setup, with its ghost beside it. */
export function race(flow: Flow, machine: Machine, recording: Recording): void {
  flow.notices.dismiss();
  addGhost(flow, flow.begin(machine, new Run(machine.game, recording.tape.setup)), recording);
}

/** Gives a saved race its ghost back. Where that does not play, the run goes on alone. */
export async function resumeRace(
  flow: Flow,
  session: Session,
  { player, replay }: SavedGhost,
): Promise<void> {
  try {
    const recording = await loadRecording(
      session.machine.cartridge,
      decodeReplay(fromBase64(replay)),
      player,
    );
    addGhost(flow, session, recording);
  } catch (error) {
    flow.notify(`This race goes on without its ghost: ${reasonOf(error)}.`, 'warning');
  }
}

function addGhost(flow: Flow, session: Session, recording: Recording): void {
  const { machine, run } = session;
  session.rival = new Ghost(machine.cartridge, recording);
  session.rival.join(run);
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
