import { chmodSync, existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../support/server.ts';
import { TerminalSession } from '../support/terminal.ts';
import { newDesk } from './desk.ts';

async function serve(options) {
  const server = await startServer(options);
  onTestFinished(() => server.stop());
  return server;
}

test('the page is never kept, and the files that it names by their content are kept for good', async () => {
  const { address } = await serve();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(address);
  expect(page.headers.get('cache-control')).toBe('no-store');
  const [scriptPath] = /assets\/[^"]+\.js/.exec(await page.text());
  const script = await fetch(address + scriptPath);
  expect(script.headers.get('content-type')).toContain('javascript');
  expect(script.headers.get('cache-control')).toContain('immutable');
});

test('nothing is served but the page, and a miss is not kept', async () => {
  const { address } = await serve();
  for (const path of ['assets/gone.js', '..%2fcli%2fpentacade.js', '%']) {
    const { status, headers } = await fetch(address + path);
    expect([status, headers.get('cache-control')]).toEqual([404, 'no-store']);
  }
});

test('a busy port is explained', async () => {
  const { port } = new URL((await serve()).address);
  const { status, stderr } = newDesk().run('serve', '--port', port);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`port ${port} is in use.*--port`));
});

test.each(['SIGINT', 'SIGTERM'])('%s stops it cleanly, with a connection still open', async (signal) => {
  const server = await serve();
  await (await fetch(server.address)).text();
  expect(await server.stop(signal)).toBe(0);
});

test('--open hands the address to the browser', async () => {
  const desk = newDesk();
  desk.write('browser', `#!/bin/sh\nprintf %s "$1" > "${desk.path('opened')}"\n`);
  chmodSync(desk.path('browser'), 0o755);
  const { address } = await serve({ args: ['--open'], env: { BROWSER: desk.path('browser') } });
  await expect
    .poll(() => existsSync(desk.path('opened')) && desk.read('opened'), { timeout: 15_000 })
    .toBe(address);
});

test('--lan shows a QR code', async () => {
  const terminal = new TerminalSession({ args: ['serve', '--lan', '--host', '127.0.0.1', '--port', '0'] });
  onTestFinished(() => terminal.close());
  await terminal.waitFor('Ctrl+C');
  expect(terminal.text()).toMatch(/(^[█▀▄ ]{29} *\n){14}/m);
});
