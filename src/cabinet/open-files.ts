// Files that the player hands over: a replay, a saved run, exported data, or levels and a config.
import type { SourceFile } from '../cartridge/cartridge.ts';
import { Refusal, reasonOf } from '../engine/refusal.ts';
import { decodeReplay, encodeReplay, isReplayFile, REPLAY_EXTENSION } from '../replay/file.ts';
import { Run } from '../replay/run.ts';
import { takeDataFiles } from './data/entrances.ts';
import { fileNameOf } from './file-name.ts';
import type { Flow } from './flow.ts';
import type { RawFile } from './host.ts';
import { LIBRARY_ADDRESS } from './levels/entrances.ts';
import type { LibraryEntry } from './levels/library.ts';
import type { Machine } from './machine.ts';
import { toTitle } from './moves.ts';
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
    if (files.length === 0 || (await takeDataFiles(flow, files))) return undefined;
    const save = files.find((file) => isReplayFile(file.bytes) || file.name.endsWith(REPLAY_EXTENSION));
    if (!save) return await openLevels(flow, files);
    if (await naming(save, (bytes) => watchIfOver(flow, bytes))) return undefined;
    return { session: await naming(save, (bytes) => openSave(flow, bytes)), isResumed: true };
  } catch (error) {
    flow.open(messageWindow(flow, 'That cannot be opened', reasonOf(error)));
    return undefined;
  }
}

/** A refusal names the file. */
async function naming<Result>(file: RawFile, read: (bytes: Uint8Array) => Promise<Result>): Promise<Result> {
  try {
    return await read(file.bytes);
  } catch (error) {
    throw new Refusal(`${file.name}: ${reasonOf(error)}`);
  }
}

/** A run that is over cannot be continued, so it is shown instead. Returns whether this was one. */
async function watchIfOver(flow: Flow, bytes: Uint8Array): Promise<boolean> {
  if (decodeReplay(bytes).outcome === 'unfinished') return false;
  await (await import('./replays/moves.ts')).receiveFile(flow, bytes);
  return true;
}

async function openSave(flow: Flow, bytes: Uint8Array): Promise<Session> {
  const replay = decodeReplay(bytes);
  const machine = await flow.machineFor(replay.game);
  flow.session?.save();
  await machine.saves.refresh();
  const run = await machine.saves.restore(replay);
  // A person who goes on from a bot's run must not get the credit for it.
  if (replay.bot) run.markAssisted();
  return flow.begin(machine, run, machine.saves.keep(run, undefined));
}

interface OpenedLevels {
  readonly machine: Machine;
  readonly entry: LibraryEntry | undefined;
}

/** Reads levels for whichever game they are for, keeps them in its library, and chooses them for its next run. */
async function takeLevels(flow: Flow, sources: readonly SourceFile[]): Promise<OpenedLevels> {
  const [{ recognise }, { keepLevels }] = await Promise.all([
    import('./recognise.ts'),
    import('./levels/keep.ts'),
  ]);
  const { listing, files: readers } = await recognise(sources, flow.catalogue);
  const machine = await flow.machineOf(listing);
  const reading = readers.read(sources, machine.content);
  const readAlone = machine.content === undefined ? undefined : () => readers.read(sources);
  machine.use(reading);
  if (!machine.course) flow.notify(`Playing your ${reading.summary}.`);
  for (const warning of reading.warnings) flow.notify(warning, 'warning');
  return { machine, entry: keepLevels(machine, sources, reading, readAlone) };
}

/** A course shows its levels first. Anything else starts at once, and is returned. */
export async function playLevels(flow: Flow, sources: readonly SourceFile[]): Promise<Session | undefined> {
  const { machine, entry } = await takeLevels(flow, sources);
  if (!entry || !machine.course) return flow.begin(machine, new Run(machine.game, machine.nextSetup()));
  const { entryWindow } = await import('./levels/entry-window.ts');
  const window = await entryWindow(flow, machine, entry);
  const under = flow.windows.filter(({ address }) => address === LIBRARY_ADDRESS && flow.machine === machine);
  toTitle(flow, machine);
  flow.show([...under, window]);
  return undefined;
}

async function openLevels(flow: Flow, files: readonly RawFile[]): Promise<Opened | undefined> {
  const { withoutStrays } = await import('../formats/strays.ts');
  const readers = await Promise.all(flow.catalogue.map((listing) => listing.files()));
  const { sources, warnings } = withoutStrays(files, readers);
  const session = await playLevels(flow, sources);
  for (const warning of warnings) flow.notify(warning, 'warning');
  return session && { session, isResumed: false };
}

export async function saveToFile(flow: Flow, { machine, run }: Session): Promise<void> {
  const replay = run.toReplay();
  const where = await flow.host.saveFile({ name: fileNameOf(replay), bytes: encodeReplay(replay) });
  machine.saves.noteExport(replay);
  flow.notify(where);
}
