// Plays the built program as a person would: in a real pseudo-terminal, by keys and mouse.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from 'node-pty';
import { HOLD_PICTURE, RELEASE_PICTURE } from '../../src/terminal/output/modes.ts';
import { TerminalScreen } from './terminal-screen.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PATIENCE_MS = 15_000;
const POLL_MS = 10;

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  tab: '\t',
  backspace: '\x7f',
  ctrlC: '\x03',
  ctrlZ: '\x1a',
} as const;

export interface TerminalOptions {
  readonly args?: readonly string[];
  /** Another program to run in Pentacade's place, with its own arguments. */
  readonly command?: readonly [string, ...string[]];
  readonly columns?: number;
  readonly rows?: number;
  /** Over a truecolour terminal in a UTF-8 locale. `undefined` removes a variable. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Where scores and saves go; by default a new folder, removed by `close`. */
  readonly home?: string;
  /** By default an empty folder, so that no stray level file is picked up. */
  readonly cwd?: string;
  /** The speed of the link to the screen. What does not fit waits on the way, as it does in SSH. */
  readonly bytesASecond?: number;
}

export interface Exit {
  readonly exitCode: number;
  readonly signal?: number;
}

/** The `bin` of package.json, unless PENTACADE_BIN names another build. */
export function programPath(): string {
  const { bin } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  return process.env.PENTACADE_BIN ?? join(ROOT, bin.pentacade);
}

export class TerminalSession extends TerminalScreen {
  readonly home: string;
  /** All that the program has written. */
  output = '';
  private exit: Exit | undefined;
  private readonly scratch = mkdtempSync(join(tmpdir(), 'pentacade-'));
  private readonly pty: IPty;
  private held = '';
  private linkFreeMs = 0;
  private carrying = Promise.resolve();

  constructor(options: TerminalOptions = {}) {
    const { columns = 80, rows = 24, args = [] } = options;
    super(columns, rows);
    this.home = options.home ?? join(this.scratch, 'home');
    const [file, ...leading] = options.command ?? [process.execPath, programPath()];
    const env = environment(this.home, options.env);
    const cwd = options.cwd ?? this.scratch;
    this.pty = spawn(file, [...leading, ...args], { name: env.TERM, cols: columns, rows, cwd, env });
    this.pty.onData((chunk) => {
      this.output += chunk;
      if (options.bytesASecond) this.carry(chunk, options.bytesASecond);
      else this.display(chunk);
    });
    this.pty.onExit((exit) => {
      this.exit = exit;
    });
    // The emulator's answers to the program's queries.
    this.emulator.onData((answer) => this.send(answer));
  }

  get pid(): number {
    return this.pty.pid;
  }

  /** Characters as typed, or `KEYS`. */
  send(keys: string): void {
    if (!this.exit) this.pty.write(keys);
  }

  /** Columns and rows count from 0. */
  moveMouse(x: number, y: number): void {
    this.send(`\x1b[<35;${x + 1};${y + 1}M`);
  }

  click(x: number, y: number): void {
    this.send(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  async clickOn(text: string): Promise<void> {
    const { x, y } = await this.waitUntil(() => this.find(text), `"${text}"`);
    this.click(x, y);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  signal(name: NodeJS.Signals): void {
    this.pty.kill(name);
  }

  /** Calls back with each piece of output as it arrives, before the screen shows it. */
  onOutput(listener: (chunk: string) => void): () => void {
    const subscription = this.pty.onData(listener);
    return () => subscription.dispose();
  }

  async waitFor(text: string | RegExp, patienceMs?: number): Promise<void> {
    const isShown = (): boolean =>
      typeof text === 'string' ? this.text().includes(text) : text.test(this.text());
    await this.waitUntil(isShown, `"${text}"`, patienceMs);
  }

  /** Resolves with the first thing that `look` finds; a failure shows the screen. */
  async waitUntil<Found>(
    look: () => Found | undefined | false,
    what = 'a condition',
    patienceMs = PATIENCE_MS,
  ): Promise<Found> {
    const deadline = performance.now() + patienceMs;
    for (;;) {
      const { exit } = this;
      await this.show('');
      const found = look();
      if (found !== undefined && found !== false) return found;
      if (exit || performance.now() > deadline) {
        const reason = exit ? `The program ended with code ${exit.exitCode}` : 'Time ran out';
        throw new Error(`${reason} while waiting for ${what}. The screen:\n${this.text()}`);
      }
      await sleep(POLL_MS);
    }
  }

  async waitForExit(patienceMs?: number): Promise<Exit> {
    const exit = await this.waitUntil(() => this.exit, 'the program to end', patienceMs);
    await this.show('');
    return exit;
  }

  /** Ends the program if it still runs, and removes the folders made for it. */
  async close(): Promise<void> {
    if (!this.exit) this.signal('SIGKILL');
    await this.waitForExit();
    rmSync(this.scratch, { recursive: true, force: true });
  }

  private carry(chunk: string, bytesASecond: number): void {
    const dueMs =
      Math.max(this.linkFreeMs, performance.now()) + (1000 * Buffer.byteLength(chunk)) / bytesASecond;
    this.linkFreeMs = dueMs;
    this.carrying = this.carrying.then(async () => {
      await sleep(Math.max(0, dueMs - performance.now()));
      this.display(chunk);
    });
  }

  /** As a terminal with synchronised output does, it shows nothing of a held picture until it has all of it. */
  private display(chunk: string): void {
    const text = this.held + chunk;
    const holdAt = text.lastIndexOf(HOLD_PICTURE);
    const shownLength = holdAt > text.lastIndexOf(RELEASE_PICTURE) ? holdAt : text.length;
    this.held = text.slice(shownLength);
    this.emulator.write(text.slice(0, shownLength));
  }
}

/** Built from nothing, so that the developer's own terminal never changes what a test sees. */
function environment(home: string, changes: TerminalOptions['env']): Record<string, string> {
  const variables = {
    PATH: process.env.PATH,
    HOME: home,
    PENTACADE_HOME: home,
    TERM: 'xterm-256color',
    COLORTERM: 'truecolor',
    LANG: 'C.UTF-8',
    ...changes,
  };
  return Object.fromEntries(
    Object.entries(variables).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]])),
  );
}
