import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { programPath } from '../support/terminal.ts';
import { newDesk } from './desk.ts';

test('without a terminal, the bare command lists the commands', () => {
  const { status, stdout } = newDesk().run();
  expect(status).toBe(0);
  for (const command of ['play', 'serve', 'init', 'check', 'scores', 'sim', 'verify', 'gym']) {
    expect(stdout).toMatch(new RegExp(`^  ${command} `, 'm'));
  }
});

test.each([
  ['paly bricks', /unknown command 'paly'.*play/s],
  ['play', /missing required argument 'game'/],
  ['play pong', /no game "pong".*bricks/],
  ['play bricks --mode zen', /mode: expected one of classic.*"zen"/],
  ['sim bricks --seed 1.5', /--seed.*whole number from 0 to 4294967295/],
  ['sim bricks --seed 4294967295 --runs 2', /last seed/],
  ['sim bricks --option speed', /--option.*a name and a whole number/],
  ['sim bricks --option speed=2', /the classic mode has no options/],
  ['sim bricks --bot smart', /expert, human, random/],
  ['sim bricks --jobs 0', /--jobs.*1 to 256/],
  ['play bricks --bot smart.js', /no file "smart.js"/],
  ['play bricks --max-ticks 5', /needs --bot/],
  ['serve --port 70000', /--port.*0 to 65535/],
])('"%s" is wrong usage', (line, message) => {
  const { status, stdout, stderr } = newDesk().run(...line.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^pentacade: /);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('play without a terminal says what to do instead', () => {
  const { status, stderr } = newDesk().run('play', 'bricks');
  expect(status).toBe(1);
  expect(stderr).toMatch(/needs a terminal.*serve/);
});

test('a reader that stops early ends the command quietly', async () => {
  const child = spawn(process.execPath, [programPath(), 'sim', 'bricks', '--runs', '1000000', '--json']);
  const messages = text(child.stderr);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(await messages).toBe('');
});
