// Files that the player hands over: a saved run, or levels and a config.
import { Refusal, reasonOf } from '../engine/refusal.ts';
import { decodeReplay, encodeReplay, isReplayFile, REPLAY_EXTENSION } from '../replay/file.ts';
import { Run } from '../replay/run.ts';
import type { Flow } from './flow.ts';
import { formatDate } from './format.ts';
import type { RawFile } from './host.ts';
import { recognise } from './recognise.ts';
import type { Session } from './session.ts';
import { messageWindow } from './windows/message.ts';

export interface Opened {
  readonly session: Session;
  /** A saved run, which the player takes up in the middle. */
  readonly isResumed: boolean;
}

/** The run on show is kept among the saved ones. After a refusal, which is explained, all is as it was. */
export async function openFiles(
  flow: Flow,
  fetch: () => Promise<readonly RawFile[]>,
): Promise<Opened | undefined> {
  try {
    const files = await fetch();
    if (files.length === 0) return undefined;
    const save = files.find((file) => isReplayFile(file.bytes) || file.name.endsWith(REPLAY_EXTENSION));
    const session = await (save ? openSave(flow, save) : openLevels(flow, files));
    return { session, isResumed: save !== undefined };
  } catch (error) {
    flow.open(messageWindow(flow, 'That cannot be opened', reasonOf(error)));
    return undefined;
  }
}

async function openSave(flow: Flow, file: RawFile): Promise<Session> {
  try {
    const replay = decodeReplay(file.bytes);
    const listing = flow.catalogue.find(({ id }) => id === replay.game);
    if (!listing) throw new Refusal(`it is a run of ${replay.game}, a game that this arcade does not have`);
    if (replay.outcome !== 'unfinished') throw new Refusal('this run is over, so it cannot be continued');
    const machine = await flow.machineOf(listing);
    flow.session?.save();
    await machine.saves.refresh();
    const run = await machine.saves.restore(replay);
    // A person who goes on from a bot's run must not get the credit for it.
    if (replay.bot) run.markAssisted();
    return flow.begin(machine, run, machine.saves.keep(run, undefined));
  } catch (error) {
    throw new Refusal(`${file.name}: ${reasonOf(error)}`);
  }
}

async function openLevels(flow: Flow, files: readonly RawFile[]): Promise<Session> {
  const { decodeFile } = await import('../formats/decode.ts');
  const sources = files.map(decodeFile);
  const { listing, files: readers } = await recognise(sources, flow.catalogue);
  const machine = await flow.machineOf(listing);
  const reading = readers.read(sources, machine.content);
  machine.use(reading);
  flow.notify(`Playing your ${reading.summary}.`);
  for (const warning of reading.warnings) flow.notify(warning, 'warning');
  return flow.begin(machine, new Run(machine.game, machine.nextSetup()));
}

export async function saveToFile(flow: Flow, { machine, run }: Session): Promise<void> {
  const replay = run.toReplay();
  const name = `${replay.game}-${replay.mode}-${formatDate(new Date().toISOString())}${REPLAY_EXTENSION}`;
  const where = await flow.host.saveFile({ name, bytes: encodeReplay(replay) });
  machine.saves.noteExport(replay);
  flow.notify(where);
}
