import { expect, test } from 'vitest';
import { newDesk } from '../cli/desk.ts';
import { expertRun } from '../support/recordings.ts';
import { KEYS } from '../support/terminal.ts';
import { launch } from './launch.ts';

test('a replay is watched, sought by keys and mouse, shared, and taken over', async (context) => {
  const desk = newDesk();
  desk.write('run.replay', (await expertRun('bricks', 1800)).file);
  const terminal = launch(context, { args: ['replay', desk.path('run.replay')] });
  let output = '';
  terminal.onOutput((chunk) => {
    output += chunk;
  });
  await terminal.waitFor('0:01/0:30');
  terminal.send(` \x1b[H${KEYS.right}${KEYS.right}${KEYS.up}`);
  await terminal.waitFor(/2x.*0:10\/0:30/);
  terminal.click(terminal.lines()[23].indexOf(' 0:10/') - 1, 23);
  await terminal.waitFor('0:30/0:30');

  terminal.send(`${KEYS.left}s`);
  await terminal.clickOn('Copy Link');
  await terminal.waitFor('Copied');
  const copied = Buffer.from(/]52;c;([\w+/=]+)/.exec(output)[1], 'base64').toString();
  expect(desk.run('replay', 'run.replay', '--link').stdout).toBe(`${copied}\n`);
  expect(desk.json('verify', copied)).toMatchObject([{ ok: true, ticks: 1800 }]);

  await terminal.clickOn('Close');
  terminal.send('t');
  await terminal.waitFor('Paused');
  terminal.send(KEYS.enter);
  await terminal.waitFor(/Not\b.*ranked/s);
});

test('replay refuses a damaged file or link by name, before it takes the terminal', async () => {
  const desk = newDesk();
  desk.write('cut.replay', (await expertRun('bricks', 600)).file.subarray(0, -5));
  expect(desk.run('replay', 'cut.replay')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cut\.replay.*cut off/),
  });
  expect(desk.run('replay', 'http://localhost/#/run=AAAA').stderr).toMatch(
    /the link.*not a Pentacade replay/,
  );
});
