// A cabinet on a host made of memory, worked as a player would work it.
import { vi } from 'vitest';
import type { Button, Field } from '../cartridge/dialog.ts';
import { CATALOGUE } from '../games/index.ts';
import { Cabinet } from './cabinet.ts';
import type { Host, RawFile, Storage } from './host.ts';
import type { LobbyScreen, PlayScreen } from './screen.ts';

export class MemoryStorage implements Storage {
  readonly files = new Map<string, Uint8Array>();

  async list(folder: string) {
    return [...this.files.keys()].filter((key) => key.startsWith(`${folder}/`));
  }

  async read(key: string) {
    return this.files.get(key);
  }

  async write(key: string, bytes: Uint8Array) {
    this.files.set(key, bytes);
  }

  async remove(key: string) {
    this.files.delete(key);
  }
}

export function textFile(name: string, text: string): RawFile {
  return { name, bytes: new TextEncoder().encode(text) };
}

export class Arcade {
  private nowMs = 0;

  private constructor(
    readonly cabinet: Cabinet,
    readonly savedFiles: RawFile[],
  ) {}

  static async open(storage: Storage = new MemoryStorage(), overrides: Partial<Host> = {}) {
    const savedFiles: RawFile[] = [];
    const host: Host = {
      storage,
      audio: 'speakers',
      files: { kind: 'picker', pick: async () => [] },
      prefersReducedMotion: false,
      reportsKeyReleases: () => true,
      saveFile: async (file) => `Saved ${savedFiles.push(file)}`,
      pageAddress: 'https://arcade.test/',
      copy: async (text) => `Copied ${text}`,
      changed: () => undefined,
      ...overrides,
    };
    return new Arcade(await Cabinet.open(host, CATALOGUE), savedFiles);
  }

  get display() {
    return this.cabinet.display();
  }

  get play(): PlayScreen {
    const { screen } = this.display;
    if (screen.kind !== 'play') throw new Error(`The ${screen.kind} is on show`);
    return screen;
  }

  get notices() {
    return this.display.notices.map(({ text }) => text).join('\n');
  }

  /** The rows of the dialog's table. */
  get table() {
    return this.display.dialog?.blocks.find((block) => block.kind === 'table')?.rows ?? [];
  }

  /** All that the dialog says in words. */
  get text() {
    const { aside = [], blocks = [] } = this.display.dialog ?? {};
    return [...aside, ...blocks].flatMap((block) => (block.kind === 'text' ? [block.text] : [])).join('\n');
  }

  get lobby(): LobbyScreen {
    const { screen } = this.display;
    if (screen.kind !== 'lobby') throw new Error(`The ${screen.kind} is on show`);
    return screen;
  }

  get buttons(): Button[] {
    const { dialog, screen } = this.display;
    if (dialog) {
      const rows = dialog.blocks.flatMap((block) => {
        if (block.kind === 'offers') return block.offers.map(({ button }) => button);
        if (block.kind === 'thumbnails') return block.thumbnails.map(({ button }) => button);
        if (block.kind === 'challenges')
          return block.challenges.flatMap(({ play, extras }) => [play, ...extras]);
        if (block.kind === 'table') return block.rows.flatMap(({ button }) => button ?? []);
        return block.kind === 'keys' ? block.keys : [block];
      });
      return [...rows.filter((block) => block.kind === 'button'), ...dialog.buttons];
    }
    if (screen.kind === 'title') return [...screen.menu, screen.back];
    if (screen.kind === 'edit') return [...screen.buttons, screen.back];
    if (screen.kind === 'play')
      return [...screen.buttons, ...(screen.transport?.deeds ?? []), screen.back, screen.file, screen.pause];
    return [
      ...screen.cards.flatMap(({ open, resume }) => (resume ? [open, resume] : [open])),
      screen.daily.open,
      ...screen.buttons,
    ];
  }

  get field(): Field {
    const { dialog, screen } = this.display;
    const field =
      dialog?.blocks.find((block) => block.kind === 'field') ?? (screen.kind === 'title' && screen.name);
    if (!field) throw new Error('No field is on show');
    return field;
  }

  /** Lets time pass, in frames at the given rate. */
  wait(seconds: number, hertz = 60) {
    const startMs = this.nowMs;
    for (let frame = 0; frame <= Math.round(seconds * hertz); frame++) {
      this.nowMs = startMs + (frame * 1000) / hertz;
      this.cabinet.advance(this.nowMs);
    }
  }

  tap(...keys: string[]) {
    for (const key of keys) {
      this.cabinet.keyDown(key, false);
      this.cabinet.keyUp(key);
    }
  }

  /** Presses the button with this label or id, and waits for what that sets off. */
  async press(name: string) {
    await this.settle();
    const button = this.buttons.find(({ id, label }) => id === name || label === name);
    if (!button) throw new Error(`No ${name} among ${this.buttons.map(({ label }) => label).join(', ')}`);
    button.press();
    await this.settle();
  }

  async settle() {
    await vi.dynamicImportSettled();
    await new Promise((resolve) => setImmediate(resolve));
  }

  /** Serves and stands aside until the lives are gone. */
  lose() {
    this.cabinet.keyDown('KeyA', false);
    for (let second = 0; second < 600 && !this.display.dialog; second++) {
      this.tap('Space');
      this.wait(1);
    }
  }
}
