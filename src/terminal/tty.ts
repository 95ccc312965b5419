import { write, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Capabilities } from '../draw/cells/capabilities.ts';
import type { Size } from '../engine/geometry.ts';
import type { PlayerInput, TerminalInput } from './input/events.ts';
import { Keyboard } from './input/keyboard.ts';
import { InputParser } from './input/parser.ts';
import { areColoursForced, detectCapabilities } from './output/capabilities.ts';
import { Link } from './output/link.ts';
import { BELL, RESTORE_MODES, SET_MODES, setClipboard } from './output/modes.ts';
import { Monitor, type Shot } from './output/monitor.ts';

/** Some serial lines and containers report a size of 0. */
const ASSUMED_SIZE: Size = { width: 80, height: 24 };
const FAREWELL_WAIT_MS = 500;
const FULL_BUFFER_WAIT_MS = 5;

interface TtyListener {
  onInput(input: PlayerInput): void;
  /** The terminal wants a frame: it was resized, or has room for one that was held back. */
  onStale(): void;
  /** The terminal has gone. */
  onHangUp(): void;
}

/**
 * Outside Windows, `process.stdout` blocks while a terminal is behind, which would stop the game's clock.
 * `fs.write` waits on another thread.
 */
async function writeWithoutBlocking(text: string): Promise<void> {
  if (process.platform === 'win32') return new Promise((done) => process.stdout.write(text, () => done()));
  let rest = Buffer.from(text);
  while (rest.length > 0) {
    try {
      rest = rest.subarray((await promisify(write)(process.stdout.fd, rest)).bytesWritten);
    } catch (error) {
      if (!(error instanceof Error && 'code' in error && error.code === 'EAGAIN')) throw error;
      await sleep(FULL_BUFFER_WAIT_MS);
    }
  }
}

/** The terminal that this process runs in: frames go out, and inputs come in. */
export class Tty {
  readonly keyboard = new Keyboard();
  private readonly parser = new InputParser((input) => this.receive(input));
  private readonly link = new Link(
    (text) => writeWithoutBlocking(text).catch(() => this.listener.onHangUp()),
    () => this.offerRoom(),
  );
  private readonly monitor = new Monitor(
    this.link,
    detectCapabilities(process.env, process.platform),
    areColoursForced(process.env),
  );
  private isOurs = false;
  private owesFrame = false;

  constructor(private readonly listener: TtyListener) {
    // Nothing is read until `enter`: a start that fails before it must leave nothing to keep the process alive.
    process.stdin.pause();
    process.stdin.on('data', (bytes: Buffer) => this.parser.feed(bytes));
    process.stdin.on('end', () => listener.onHangUp());
    process.stdin.on('error', () => listener.onHangUp());
    process.stdout.on('resize', () => this.repaint());
    // The last resort, for an exit that gives no time to wait.
    process.on('exit', () => this.isOurs && writeSync(process.stdout.fd, RESTORE_MODES));
  }

  get capabilities(): Capabilities {
    return this.monitor.capabilities;
  }

  /** Whether the link is too slow for what moves only for show. */
  get isSparing(): boolean {
    return this.monitor.isSparing;
  }

  get size(): Size {
    const { columns, rows } = process.stdout;
    return columns > 0 && rows > 0 ? { width: columns, height: rows } : ASSUMED_SIZE;
  }

  /** Takes the terminal over from the shell. */
  enter(): void {
    process.stdin.setRawMode(true).resume();
    this.isOurs = true;
    this.link.open(SET_MODES);
    this.repaint();
  }

  /** Gives it back as it was. */
  async leave(): Promise<void> {
    if (!this.isOurs) return;
    this.isOurs = false;
    await this.link.close(RESTORE_MODES, FAREWELL_WAIT_MS);
    process.stdin.setRawMode(false).pause();
  }

  /** Draws and sends a frame if the terminal can take one, and otherwise asks for one when it can. */
  show(draw: (size: Size) => Shot): void {
    this.owesFrame = !this.isOurs || !this.monitor.show(() => draw(this.size));
  }

  ring(): void {
    if (this.isOurs) this.link.send(BELL);
  }

  /** By OSC 52, which not every terminal allows, and none answers. */
  copy(text: string): void {
    if (this.isOurs) this.link.send(setClipboard(text));
  }

  private repaint(): void {
    this.monitor.forget();
    this.listener.onStale();
  }

  private offerRoom(): void {
    if (this.owesFrame && this.isOurs && this.link.hasRoom) this.listener.onStale();
  }

  private receive(input: TerminalInput): void {
    if (input.kind === 'key') this.keyboard.noteKey(input);
    if (input.kind === 'receipt') this.link.noteReceipt();
    else if (input.kind === 'keyboard-flags') this.keyboard.noteFlags(input.flags);
    else if (this.isOurs) this.listener.onInput(input);
  }
}
