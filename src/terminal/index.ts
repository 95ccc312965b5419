import { Cabinet } from '../cabinet/cabinet.ts';
import type { FileSource, Host, Server } from '../cabinet/host.ts';
import type { SourceFile } from '../cartridge/cartridge.ts';
import type { Setup } from '../engine/game.ts';
import { CATALOGUE } from '../games/index.ts';
import { appendLine } from './append-line.ts';
import { currentFolder, levelPathsIn, nearbyFiles, saveFile } from './disk.ts';
import { FrameClock } from './frame-clock.ts';
import type { PlayerInput } from './input/events.ts';
import { Lifetime } from './lifetime.ts';
import { keepHeapSmall } from './memory.ts';
import { openPath } from './open-path.ts';
import { pageAddress } from './page-address.ts';
import { Presenter } from './presenter.ts';
import { diskStorage } from './storage.ts';
import { Tty } from './tty.ts';
import { Gallery } from './ui/gallery.ts';

/** A run to go straight into, or a replay to watch. */
interface Start {
  readonly gameId: string;
  readonly setup?: Setup;
  readonly replay?: Uint8Array;
  readonly notices?: readonly string[];
  /** Levels for the library. */
  readonly files?: readonly SourceFile[];
}

/** Runs the arcade in this process's terminal, and settles when the terminal is the shell's again. */
export function runTerminal(start?: Start, server?: string): Promise<void> {
  return new TerminalHost(server === undefined ? undefined : { address: server, isPresumed: false }).run(
    start,
  );
}

class TerminalHost implements Host {
  readonly storage = diskStorage();
  readonly audio = 'bell';
  readonly files: FileSource = {
    kind: 'path',
    read: (path) => openPath(path, CATALOGUE),
    suggest: nearbyFiles,
    list: levelPathsIn,
  };
  readonly folder = currentFolder();
  readonly prefersReducedMotion = false;
  readonly pageAddress = pageAddress();
  readonly saveFile = saveFile;
  readonly appendLine = appendLine;

  private cabinet: Cabinet | undefined;
  /** Absent before the first screen is ready, and again once the end has come. */
  private presenter: Presenter | undefined;
  private readonly clock = new FrameClock((nowMs) => this.presenter?.frame(nowMs) ?? false);
  private readonly tty = new Tty({
    onInput: (input) => this.receive(input),
    onStale: () => this.changed(),
    onHangUp: () => this.lifetime.end({ kind: 'signal', signal: 'SIGHUP' }),
  });
  private readonly lifetime = new Lifetime({
    suspend: () => this.stepAside(),
    resume: () => this.presenter && this.tty.enter(),
  });

  constructor(readonly server: Server | undefined) {}

  async run(start: Start | undefined): Promise<void> {
    this.open(start).catch((error) => this.lifetime.end({ kind: 'crash', error }));
    const ending = await this.lifetime.ending;
    this.presenter = undefined;
    this.clock.stop();
    this.cabinet?.close();
    await this.stepAside();
    this.lifetime.conclude(ending);
  }

  reportsKeyReleases(): boolean {
    return this.tty.keyboard.reportsReleases;
  }

  keyLabel(code: string): string | undefined {
    return this.tty.keyboard.labelOf(code);
  }

  async copy(text: string): Promise<string> {
    this.tty.copy(text);
    return 'Copied, if this terminal allows it. If not, save the file and use: pentacade replay FILE --link';
  }

  changed(): void {
    if (this.presenter) this.clock.request();
  }

  quit(): void {
    this.lifetime.end({ kind: 'quit' });
  }

  private async open(start: Start | undefined): Promise<void> {
    const gallery = new Gallery(CATALOGUE, () => this.changed());
    const [cabinet] = await Promise.all([Cabinet.open(this, CATALOGUE), start && gallery.load(start.gameId)]);
    this.cabinet = cabinet;
    cabinet.onAlarm = () => this.tty.ring();
    if (!start) await cabinet.visit('');
    else if (start.replay) await cabinet.watch(start.replay);
    else await cabinet.play(start.gameId, start.setup);
    if (start?.files?.length) cabinet.keep(start.files);
    for (const notice of start?.notices ?? []) cabinet.notify(notice);
    if (this.lifetime.isOver) return;
    this.presenter = new Presenter(cabinet, gallery, this.tty);
    this.tty.enter();
    keepHeapSmall();
  }

  /** Saves and gives the terminal back. Neither waits for the other, nor fails with it. */
  private async stepAside(): Promise<void> {
    const save = async (): Promise<void> => {
      this.cabinet?.pause();
      await this.cabinet?.flush();
    };
    await Promise.allSettled([save(), this.tty.leave()]);
  }

  /** In raw mode these two come as keys, and it is up to us to do what the terminal would have done. */
  private receive(input: PlayerInput): void {
    const key = input.kind === 'key' && input.phase === 'press' ? input.key : undefined;
    if (key === 'Ctrl+KeyC') this.quit();
    else if (key === 'Ctrl+KeyZ') void this.lifetime.suspend();
    else this.presenter?.handle(input);
    this.changed();
  }
}
