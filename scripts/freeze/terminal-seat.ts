import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ARCADE, programSetting } from '../../test/frozen/setting.ts';
import type { RunningServer } from '../../test/support/server.ts';
import { KEYS, TerminalSession } from '../../test/support/terminal.ts';
import { type Key, noonOf, type Seat, type Visit } from './seat.ts';

const SEQUENCES: Readonly<Record<Key, string>> = {
  Enter: KEYS.enter,
  Escape: KEYS.escape,
  F10: '\x1b[21~',
  ArrowRight: KEYS.right,
  Space: ' ',
};

export class TerminalSeat implements Seat {
  private session: TerminalSession | undefined;

  constructor(
    private readonly server: RunningServer,
    private readonly home: string,
    private readonly cwd: string,
  ) {}

  private get terminal(): TerminalSession {
    if (!this.session) throw new Error('The arcade is not open');
    return this.session;
  }

  async visit({ day, game, isOffline }: Visit, act: () => Promise<void>): Promise<void> {
    const args = [...(game ? ['play', game] : []), '--server', ARCADE];
    const env = programSetting(noonOf(day), isOffline ? undefined : this.server);
    this.session = new TerminalSession({ args, env, home: this.home, cwd: this.cwd });
    try {
      await this.see(game ? 'File' : 'done today');
      await act();
      this.terminal.send(KEYS.ctrlC);
      await this.terminal.waitForExit();
    } finally {
      await this.terminal.close();
    }
  }

  see(text: string | RegExp): Promise<void> {
    return this.terminal.waitFor(text);
  }

  click(label: string): Promise<void> {
    return this.terminal.clickOn(label);
  }

  async type(text: string): Promise<void> {
    this.terminal.send(text);
  }

  hold(key: Key): Promise<void> {
    return this.press(key);
  }

  press(key: Key): Promise<void> {
    return this.type(SEQUENCES[key]);
  }

  async choose(name: string, bytes: Uint8Array): Promise<void> {
    writeFileSync(join(this.cwd, name), bytes);
    await this.terminal.waitFor(/File or folder|Score file/);
    await this.type(name + KEYS.enter);
  }
}
