// The whole terminal host but its process, on a link of any speed, by a clock of its own.
import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { Arcade } from '../../src/cabinet/arcade.fixture.ts';
import type { Cabinet } from '../../src/cabinet/cabinet.ts';
import type { Host } from '../../src/cabinet/host.ts';
import { type Capabilities, FULL_CAPABILITIES } from '../../src/draw/cells/capabilities.ts';
import type { Size } from '../../src/engine/geometry.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { TICKS_PER_SECOND } from '../../src/engine/time.ts';
import { CATALOGUE } from '../../src/games/index.ts';
import { Keyboard } from '../../src/terminal/input/keyboard.ts';
import { InputParser } from '../../src/terminal/input/parser.ts';
import { Link } from '../../src/terminal/output/link.ts';
import { SET_MODES } from '../../src/terminal/output/modes.ts';
import { Monitor, type Shot } from '../../src/terminal/output/monitor.ts';
import { Presenter } from '../../src/terminal/presenter.ts';
import { Gallery } from '../../src/terminal/ui/gallery.ts';
import { replayPathOf, type Scene } from './terminal-scenes.ts';
import { TerminalScreen } from './terminal-screen.ts';

const FRAME_MS = 1000 / TICKS_PER_SECOND + 1e-6;
const HINT_FRAMES = 320;
const ASK_RECEIPT = '\x1b[5n';

export class Booth {
  size: Size = { width: 80, height: 24 };
  bytesASecond = Number.POSITIVE_INFINITY;
  /** All that was written, and how long each write took to arrive. */
  output = '';
  delaysMs: number[] = [];
  framesSent = 0;
  private nowMs = 0;
  private lineFreeMs = 0;
  private receiptsMs: number[] = [];
  private readonly link = new Link(async (text) => this.carry(text), vi.fn());
  private monitor = new Monitor(this.link, FULL_CAPABILITIES);
  private readonly presenter: Presenter;
  private readonly parser = new InputParser((input) => {
    if (input.kind === 'key') this.keyboard.noteKey(input);
    if (input.kind === 'keyboard-flags') this.keyboard.noteFlags(input.flags);
    else if (input.kind !== 'receipt') this.presenter.handle(input);
  });

  private constructor(
    readonly cabinet: Cabinet,
    gallery: Gallery,
    private readonly keyboard: Keyboard,
  ) {
    this.presenter = new Presenter(cabinet, gallery, this);
    const clock = this.lendClock();
    this.link.open(SET_MODES);
    clock.mockRestore();
  }

  static async playing(game: string, wishes?: Partial<Host>) {
    const booth = await Booth.open(game, wishes);
    const rules = await CATALOGUE.find(({ id }) => id === game).rules();
    await booth.cabinet.play(game, resolveSetup(rules, { seed: 1 }));
    return booth;
  }

  static async watching(scene: Scene) {
    const booth = await Booth.open(scene.game);
    await booth.cabinet.watch(readFileSync(replayPathOf(scene)));
    await booth.run(1);
    // The keys' hints cover a row of the field at first.
    booth.skip(HINT_FRAMES);
    return booth;
  }

  private static async open(game: string, wishes?: Partial<Host>) {
    const keyboard = new Keyboard();
    const host = { audio: 'bell', reportsKeyReleases: () => keyboard.reportsReleases } as const;
    const { cabinet } = await Arcade.open(undefined, { ...host, ...wishes });
    const gallery = new Gallery(CATALOGUE, vi.fn());
    await gallery.load(game);
    return new Booth(cabinet, gallery, keyboard);
  }

  get capabilities() {
    return this.monitor.capabilities;
  }

  get isSparing() {
    return this.monitor.isSparing;
  }

  get play() {
    const { screen } = this.cabinet.display();
    if (screen.kind !== 'play') throw new Error(`The ${screen.kind} is on show`);
    return screen;
  }

  /** Begins again on another terminal. */
  plugIn(capabilities: Capabilities, keepsColours = false) {
    this.monitor = new Monitor(this.link, capabilities, keepsColours);
    this.output = SET_MODES;
  }

  show(draw: (size: Size) => Shot) {
    if (this.monitor.show(() => draw(this.size))) this.framesSent++;
  }

  send(keys: string) {
    this.parser.feed(Buffer.from(keys));
  }

  /** Lets time pass unseen, which is quicker. */
  skip(frames: number) {
    for (let frame = 0; frame < frames; frame++) {
      this.nowMs += FRAME_MS;
      this.cabinet.advance(this.nowMs);
    }
  }

  async run(frames: number) {
    const clock = this.lendClock();
    for (let frame = 0; frame < frames; frame++) {
      const dueMs = this.nowMs + FRAME_MS;
      while (this.receiptsMs[0] <= dueMs) {
        this.nowMs = this.receiptsMs.shift();
        this.link.noteReceipt();
      }
      this.nowMs = dueMs;
      this.presenter.frame(dueMs);
      await new Promise((written) => setImmediate(written));
    }
    clock.mockRestore();
  }

  /** What an emulator makes of all that was written. */
  async screen() {
    const screen = new TerminalScreen(this.size.width, this.size.height);
    await screen.show(this.output);
    return screen;
  }

  private lendClock() {
    return vi.spyOn(performance, 'now').mockImplementation(() => this.nowMs);
  }

  private carry(text: string) {
    const takesMs = (1000 * Buffer.byteLength(text)) / this.bytesASecond;
    this.lineFreeMs = Math.max(this.lineFreeMs, this.nowMs) + takesMs;
    this.output += text;
    this.delaysMs.push(this.lineFreeMs - this.nowMs);
    if (text.endsWith(ASK_RECEIPT)) this.receiptsMs.push(this.lineFreeMs);
  }
}
