// The ways into a replay. It loads only when someone first watches or races.
import { Refusal, reasonOf } from '../../engine/refusal.ts';
import { decodeReplay } from '../../replay/file.ts';
import { addressOfRun, fileInLink, LONGEST_LINK } from '../../replay/link.ts';
import type { Flow } from '../flow.ts';
import type { Machine } from '../machine.ts';
import type { ScoreEntry } from '../scores.ts';
import { messageWindow } from '../windows/message.ts';
import { SCORE_ADDRESS } from './addresses.ts';
import { race } from './challenges.ts';
import { replayMenu } from './menu.ts';
import { loadRecording, type Recording } from './recording.ts';
import { watchScreen } from './screen.ts';
import { Screening } from './screening.ts';
import { replayShortcuts, watchKey } from './shortcuts.ts';

function show(flow: Flow, screening: Screening): Screening {
  const { place, windows } = flow;
  if ((place.screen === 'lobby' || place.screen === 'title') && windows.at(-1)?.address !== undefined) {
    screening.goBack = () => {
      flow.moveTo(place);
      flow.show(windows);
    };
  }
  screening.onEnd = () => flow.open(replayMenu(flow, screening));
  flow.moveTo({
    screen: 'watch',
    machine: screening.machine,
    screening,
    describe: () => watchScreen(flow, screening),
    shortcuts: replayShortcuts(flow, screening),
    commandOf: (key) => watchKey(flow, screening, key),
  });
  return screening;
}

/** Throws for a file that is no replay, or that does not verify. */
export async function watchFile(flow: Flow, file: Uint8Array, player?: string): Promise<Screening> {
  const replay = decodeReplay(file);
  const machine = await flow.machineFor(replay.game);
  const recording = await loadRecording(machine.cartridge, replay, player);
  const address = file.length <= LONGEST_LINK ? addressOfRun(file) : `${replay.game}/watch`;
  return show(flow, new Screening(machine, recording, address));
}

/** Someone who is sent a run is asked what to do with it. */
export async function receiveFile(flow: Flow, file: Uint8Array, player?: string): Promise<void> {
  flow.open(replayMenu(flow, await watchFile(flow, file, player)));
}

export async function receiveLink(flow: Flow, address: string): Promise<void> {
  await receiveFile(flow, fileInLink(address));
}

/** After a refusal, which is explained, all is as it was. */
async function withScore(
  flow: Flow,
  machine: Machine,
  entry: ScoreEntry,
  use: (recording: Recording) => void,
): Promise<void> {
  try {
    const file = await machine.scores.replayOf(entry);
    if (!file) throw new Refusal('This score came without its replay.');
    use(await loadRecording(machine.cartridge, decodeReplay(file), entry.name));
  } catch (error) {
    flow.open(messageWindow(flow, 'That run cannot be played', reasonOf(error)));
  }
}

export function watchScore(flow: Flow, machine: Machine, entry: ScoreEntry): Promise<void> {
  const address = `${machine.game.id}/${SCORE_ADDRESS}${entry.id}`;
  return withScore(flow, machine, entry, (recording) =>
    show(flow, new Screening(machine, recording, address)),
  );
}

export function raceScore(flow: Flow, machine: Machine, entry: ScoreEntry): Promise<void> {
  return withScore(flow, machine, entry, (recording) => race(flow, machine, recording));
}
