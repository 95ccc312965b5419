import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { newDesk } from '../cli/desk.ts';
import { DASH, namesOn, operate } from '../support/league.ts';
import { startServer } from '../support/server.ts';
import { KEYS } from '../support/terminal.ts';
import { launch } from './launch.ts';

test("a contest is found in the lobby and played, and the run is on the server's board", async (context) => {
  const server = await startServer();
  context.onTestFinished(async () => void (await server.stop()));
  const desk = newDesk();
  desk.write('dash.txt', DASH);
  operate(
    server,
    'contest',
    'create',
    'maze',
    '--id',
    'cup',
    '--title',
    'Cup',
    '--closes',
    '1h',
    '--level',
    desk.path('dash.txt'),
  );

  const terminal = launch(context, { args: ['--server', server.address] });
  await terminal.waitFor('C Contest');
  terminal.send('c');
  await terminal.waitFor('Nobody is on this board yet');
  terminal.send(KEYS.enter);
  await terminal.waitFor('Time: 0:00.0');
  terminal.send(KEYS.right);
  await terminal.waitFor('Who is playing?');
  terminal.send(`<b>Robin${KEYS.enter}`);
  await terminal.waitFor('Share your scores?');
  terminal.send('y');
  await terminal.waitFor('Contest: place 1');
  await terminal.waitFor(/Show bots.*★ 1 +<b>Robin/s);
  expect(await namesOn(server, 'contests/cup/board')).toEqual(['<b>Robin']);
  terminal.send(KEYS.ctrlC);
  expect(await terminal.waitForExit()).toMatchObject({ exitCode: 0 });
});

test('a server in Settings that sends control codes cannot reach the terminal, nor one that hangs keep it open', async (context) => {
  const entry = {
    id: 'a',
    rank: 1,
    name: '\x1b]0;owned\x07Mal',
    score: 5,
    result: 5,
    bot: false,
    date: '2030-01-01T00:00:00Z',
  };
  const mock = createServer((request, response) => {
    if (request.url?.includes('boards')) response.end(JSON.stringify({ entries: [entry], next: null }));
  });
  await new Promise<void>((listening) => mock.listen(0, '127.0.0.1', listening));
  context.onTestFinished(() => void mock.close().closeAllConnections());

  const terminal = launch(context, { args: [] });
  let output = '';
  terminal.onOutput((chunk) => {
    output += chunk;
  });
  await terminal.clickOn('Settings');
  await terminal.clickOn('Leaderboard');
  await terminal.waitFor('Server');
  terminal.send(`127.0.0.1:${mock.address().port}${KEYS.enter}`);
  await terminal.waitFor('Send my name and runs');
  await terminal.clickOn('Close');
  await terminal.waitFor('Game speed');
  await terminal.clickOn('Close');
  await terminal.clickOn('BRICK');
  await terminal.clickOn('High Scores');
  await terminal.clickOn('Shared');
  await terminal.waitFor(']0;ownedMal');
  expect(output).not.toContain('\x1b]0;owned');
  terminal.send(KEYS.ctrlC);
  expect(await terminal.waitForExit(5000)).toMatchObject({ exitCode: 0 });
});
