import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/server/app.ts';
import { newDesk } from '../cli/desk.ts';
import { manual, tableUnder } from '../support/manual.ts';
import { startServer } from '../support/server.ts';
import { blockWith, commandsIn } from './pages.ts';

const USUAL_ADDRESS = 'http://127.0.0.1:5550/';

test.skipIf(process.platform === 'win32')('the example sends a run, and finds it on its board', async () => {
  const server = await startServer();
  onTestFinished(async () => void (await server.stop()));
  const desk = newDesk();
  const example = blockWith('docs/http.md', 'curl');
  const [{ score }] = desk.json(...commandsIn(example)[0]);

  // Only this test's own server may be asked.
  expect(new Set(example.match(/http:\/\/.*?\//g))).toEqual(new Set([USUAL_ADDRESS]));
  const script = example.replace(/^pentacade.*/, '').replaceAll(USUAL_ADDRESS, server.address);
  const env = { PATH: process.env.PATH };
  const printed = execFileSync('sh', ['-ec', script], {
    cwd: desk.folder,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const [sent, board] = JSON.parse(`[${printed.replace('}{', '},{')}]`);
  expect(board.entries).toMatchObject([{ id: sent.id, rank: 1, name: 'Ada', score, bot: true }]);

  const [sendingRow, , boardRow] = tableUnder('Route', manual('http.md')).map(([, answer]) => answer);
  const fieldsIn = (row: string) => row.match(/(?<=")\w+(?=")/g).sort();
  expect(fieldsIn(sendingRow)).toEqual(Object.keys(sent).sort());
  expect(fieldsIn(boardRow)).toEqual([...Object.keys(board), ...Object.keys(board.entries[0])].sort());
});

test('the reference lists exactly the routes', () => {
  const site = { pageFolder: '.', proxies: 0, log() {} };
  // No route is called, so none needs a service.
  const served = createApp(site, Object.create(null))
    .routes.filter(({ path }) => !path.includes('*'))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, (_, name) => name.toUpperCase())}`);
  const listed = tableUnder('Route', manual('http.md')).map(([route]) => /`([^?`]+)/.exec(route)[1]);
  expect(listed.sort()).toEqual(served.sort());
});
