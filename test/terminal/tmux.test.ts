import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { KEYS, programPath } from '../support/terminal.ts';
import { SCENES } from '../support/terminal-scenes.ts';
import { launch } from './launch.ts';

const hasTmux = spawnSync('tmux', ['-V']).status === 0;
if (!hasTmux) console.warn('There is no tmux, so play inside it is not tested.');
/** tmux keeps a row for its status line. */
const ROWS = 25;

it.skipIf(!hasTmux && !process.env.CI).concurrent.for(SCENES)(
  '$game is played, resized and left inside tmux',
  async ({ game, marks: [mark] }, context) => {
    const folder = mkdtempSync(join(tmpdir(), 'pentacade-tmux-'));
    const server = ['-S', join(folder, 'socket'), '-f', '/dev/null'];
    context.onTestFinished(() => {
      spawnSync('tmux', [...server, 'kill-server']);
      rmSync(folder, { recursive: true, force: true });
    });
    const play = [process.execPath, programPath(), 'play', game, '--seed', '1'];
    const command = ['tmux', ...server, 'new-session', ...play] as const;
    const terminal = launch(context, { command, rows: ROWS, env: { COLORTERM: undefined } });
    const column = () =>
      terminal
        .lines()
        .slice(1)
        .map((line) => line.slice(0, 64).search(mark))
        .find((x) => x >= 0);

    await terminal.waitFor('File');
    terminal.send(KEYS.left);
    const start = await terminal.waitUntil(column, 'the player');
    await terminal.waitUntil(() => {
      terminal.send(KEYS.right);
      return column() > start;
    }, 'the player to move right');
    expect(terminal.cell(1, 0).depth).toBe('256');

    terminal.resize(60, ROWS);
    await terminal.waitFor('this is 60x24');
    terminal.resize(100, 31);
    await terminal.waitFor('File');
    terminal.send(KEYS.ctrlC);
    expect(await terminal.waitForExit()).toMatchObject({ exitCode: 0 });
  },
);
