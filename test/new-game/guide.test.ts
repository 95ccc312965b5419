import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/root.js';
import { CATALOGUE } from '../../src/games/index.ts';
import { launchBrowser } from '../support/browser.ts';
import { namesOn } from '../support/league.ts';
import { startServer } from '../support/server.ts';
import { KEYS } from '../support/terminal.ts';
import { launch } from '../terminal/launch.ts';
import { click, eventually, press, stored } from '../web/visitor.ts';
import { buildWithExample, EXCERPTS } from './workshop.ts';

const GAMES = CATALOGUE.length + 1;
const BUILD_MS = 120_000;

test.each(EXCERPTS)('the guide quotes $file as it is', ({ file, code }) => {
  expect(readFileSync(join(ROOT, file), 'utf8')).toContain(code);
});

describe('with its folder and its entry, and nothing else, the example', () => {
  let folder: string;
  let program: string;

  beforeAll(async () => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), 'pentacade-')));
    program = await buildWithExample(folder);
  }, BUILD_MS);
  afterAll(() => rmSync(folder, { recursive: true }));

  function answerOf(args: string[], input = '') {
    const env = { ...process.env, PENTACADE_HOME: join(folder, 'home') };
    return execFileSync(process.execPath, [program, ...args], { cwd: folder, env, input, encoding: 'utf8' });
  }

  test('is simulated, verified, ranked by the server and stepped by a program', async () => {
    const run = JSON.parse(answerOf(['sim', 'moth', '--record', 'moth.replay', '--json']));
    expect(run.score).toBeGreaterThan(5);
    expect(JSON.parse(answerOf(['verify', 'moth.replay', '--json']))).toMatchObject({ ...run, ok: true });
    expect(JSON.parse(answerOf(['gym', 'moth'], '{"reset": {}}\n')).observation).toHaveProperty('lamp');

    const server = await startServer({ program });
    onTestFinished(async () => void (await server.stop()));
    await fetch(`${server.address}api/v1/runs?name=Ada`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${'key'.repeat(12)}` },
      body: readFileSync(join(folder, 'moth.replay')),
    });
    expect(await namesOn(server, 'boards/moth/night')).toEqual(['Ada']);
  });

  test("is in the terminal's lobby and its daily challenge, and plays", async (context) => {
    const terminal = launch(context, { command: [process.execPath, program] });
    await terminal.waitFor(`0 of ${GAMES} done`);
    expect(terminal.text()).toMatch(/BRICK .* MOTH/);
    terminal.send('d');
    await terminal.waitFor('Daily Challenge');
    terminal.send(String(GAMES));
    await terminal.waitFor('Dawn');
    terminal.send(' ');
    await terminal.waitFor(/Dawn [1-5]\ds/);
    // Only a run that has had an input is saved.
    terminal.send(KEYS.ctrlC);
    await terminal.waitForExit();
    expect(readdirSync(join(terminal.home, 'saves/moth'))).toHaveLength(1);
  });

  test("is in the browser's lobby, and plays", async () => {
    const [server, browser] = await Promise.all([startServer({ program }), launchBrowser()]);
    onTestFinished(async () => void (await Promise.all([browser.close(), server.stop()])));
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(server.address);
    await eventually(() => page.locator('.card canvas').count()).toBe(GAMES);
    await click(page, 'Play Moth');
    await page.getByText('It never flies straight').waitFor();
    await press(page, 'Enter');
    await page.locator('[data-field][data-ready="true"]').waitFor();
    await press(page, 'Space');
    await page.getByText(/^[1-5]\ds$/).waitFor();
    await press(page, 'Escape');
    await eventually(() => stored(page, 'saves/moth/')).toContain('"mode":"night"');
    expect(errors).toEqual([]);
  });
});
