import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { KEYS } from '../support/terminal.ts';
import { launchRun, letASecondPass, paddleColumn } from './launch.ts';

/** Silence cannot be waited for, only listened to. This is thirty frames. */
const LISTENING_MS = 500;
/** A large frame ends by releasing the picture, and perhaps by asking for a receipt. */
const FRAME_ENDINGS = ['\x1b[?2026l', '\x1b[5n'];
const NEAR_LEFT_WALL = 8;

/** What a terminal that speaks the kitty protocol sends. */
const KITTY = {
  answer: '\x1b[?31u',
  down: (char: string) => `\x1b[${char.charCodeAt(0)};;${char.charCodeAt(0)}u`,
  up: (char: string) => `\x1b[${char.charCodeAt(0)};1:3u`,
};

describe.concurrent('keys', () => {
  it('latch where no release is reported, and firing does not stop the paddle', async (context) => {
    const terminal = await launchRun(context);
    terminal.send('Aw');
    await terminal.waitUntil(() => paddleColumn(terminal) < NEAR_LEFT_WALL, 'the paddle to reach the wall');
    expect(terminal.text()).toContain('Down Stop');
  });

  it('follow real releases under the kitty protocol', async (context) => {
    const terminal = await launchRun(context);
    const start = await terminal.waitUntil(
      () => paddleColumn(terminal) || undefined,
      'the paddle to fade in',
    );
    terminal.send(KITTY.answer + KITTY.down('a') + KITTY.up('a'));
    await letASecondPass(terminal);
    expect(start - paddleColumn(terminal)).toBeGreaterThan(0);
    expect(start - paddleColumn(terminal)).toBeLessThan(6);
    expect(terminal.text()).not.toContain('Down Stop');
    terminal.send(KITTY.down('a'));
    await terminal.waitUntil(
      () => paddleColumn(terminal) < NEAR_LEFT_WALL,
      'the held key to move the paddle',
    );
  });

  it('still latch where releases are promised and never come', async (context) => {
    const terminal = await launchRun(context);
    terminal.send(KITTY.answer + KITTY.down('a'));
    await terminal.waitUntil(() => paddleColumn(terminal) < NEAR_LEFT_WALL, 'the paddle to reach the wall');
    expect(terminal.text()).toContain('Down Stop');
  });
});

describe.concurrent('the screen', () => {
  it('is sent nothing in a pause, which a lone Esc begins', async (context) => {
    const terminal = await launchRun(context);
    terminal.send(` ${KEYS.escape}`);
    await terminal.waitFor('Paused');
    await terminal.waitUntil(
      () => FRAME_ENDINGS.some((end) => terminal.output.endsWith(end)),
      'the whole frame',
    );
    const { length } = terminal.output;
    await sleep(LISTENING_MS);
    expect(terminal.output.slice(length)).toBe('');
  });

  it('pauses and says what is needed when too small, and uses more room when given it', async (context) => {
    const terminal = await launchRun(context);
    terminal.resize(60, 20);
    await terminal.waitFor('needs 80x24; this is 60x20');
    terminal.resize(120, 40);
    await terminal.waitFor('Paused');
    expect(terminal.find('File ▼')).toEqual({ x: 113, y: 0 });
  });

  it('is playable in plain ASCII without colour', async (context) => {
    const terminal = await launchRun(context, { env: { NO_COLOR: '1', LANG: 'C' } });
    terminal.send('a');
    await terminal.waitUntil(() => paddleColumn(terminal) < NEAR_LEFT_WALL, 'the paddle to reach the wall');
    terminal.send('p');
    await terminal.waitFor('> Continue');
    expect(Buffer.byteLength(terminal.output)).toBe(terminal.output.length);
    expect(terminal.output).not.toMatch(/[[;](?:[349]\d|10\d)(?:;\d+)*m/);
  });

  it('rings the bell only once that is turned on', async (context) => {
    const terminal = await launchRun(context);
    terminal.send(' d');
    await terminal.waitFor('●●●●○');
    await terminal.waitFor('to launch');
    expect(terminal.output).not.toContain('\x07');
    terminal.send('m a');
    await terminal.waitUntil(() => terminal.output.includes('\x07'), 'the bell');
  });
});
