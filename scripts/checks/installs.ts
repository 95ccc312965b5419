// Installs the package outside the checkout, from a tarball and from a git URL, and plays, serves and imports each.
// The git install holds what is committed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CATALOGUE } from '../../src/games/index.ts';
import { launchBrowser } from '../../test/support/browser.ts';
import { startServer } from '../../test/support/server.ts';
import { KEYS, TerminalSession } from '../../test/support/terminal.ts';
import { ROOT } from '../root.js';

const scratch = mkdtempSync(join(tmpdir(), 'pentacade-install-'));

function npm(folder: string, ...args: string[]): string {
  return execFileSync('npm', args, { cwd: folder, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function packTarball(): string {
  const [{ filename }] = JSON.parse(npm(ROOT, 'pack', '--json', '--pack-destination', scratch));
  return join(scratch, filename);
}

/** Returns the installed command. */
function install(name: string, source: string): string {
  const prefix = join(scratch, name);
  mkdirSync(prefix);
  npm(
    prefix,
    'install',
    '--global',
    '--install-links',
    '--no-audit',
    '--no-fund',
    '--prefix',
    prefix,
    source,
  );
  return join(prefix, 'bin', 'pentacade');
}

async function checkPlays(program: string): Promise<void> {
  for (const { id } of CATALOGUE) {
    const terminal = new TerminalSession({ command: [program, 'play', id] });
    try {
      await terminal.waitFor(/score|time/i);
      terminal.send(KEYS.ctrlC);
      await terminal.waitForExit();
    } finally {
      await terminal.close();
    }
  }
}

/** This needs libsql, the one package that is installed beside the program, and the thread that verifies. */
async function checkStores(program: string, address: string): Promise<void> {
  const replay = join(scratch, `${randomUUID()}.replay`);
  execFileSync(program, ['sim', 'bricks', '--bot', 'random', '--seed', '1', '--record', replay]);
  const response = await fetch(`${address}api/v1/runs?name=Bot`, {
    method: 'POST',
    headers: { authorization: `Bearer ${randomUUID()}` },
    body: readFileSync(replay),
  });
  assert.equal(response.status, 201, await response.text());
}

async function checkServes(program: string): Promise<void> {
  const server = await startServer({ program });
  try {
    await checkStores(program, server.address);
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      const faults: string[] = [];
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
      await page.goto(server.address);
      for (const { name } of CATALOGUE) await page.getByText(name).first().waitFor();
      assert.deepEqual(faults, []);
    } finally {
      await browser.close();
    }
  } finally {
    await server.stop();
  }
}

/** Run from the folder that holds the installed `node_modules`, as a program that depends on the package is. */
function checkImports(program: string): void {
  const script = `
    import { createGym, verifyReplay } from 'pentacade';
    import { createWorld } from 'pentacade/outpost';
    const gym = createGym('bricks');
    gym.reset();
    gym.step({ launch: 1 }, 60);
    console.log(verifyReplay(gym.replay()).ticks, createWorld().planet);`;
  const options = { cwd: join(program, '../../lib'), encoding: 'utf8' } as const;
  assert.equal(
    execFileSync(process.execPath, ['--input-type=module', '--eval', script], options),
    '60 mire\n',
  );
}

/** A bot's run needs the thread's launcher, and the example. */
function checkSimulates(program: string): void {
  const example = join(program, '../../lib/node_modules/pentacade/examples/maze.js');
  const line = execFileSync(program, ['sim', 'maze', '--bot', example, '--json'], { encoding: 'utf8' });
  assert.equal(JSON.parse(line).outcome, 'won');
}

try {
  const sources = { tarball: packTarball(), git: `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}` };
  for (const [name, source] of Object.entries(sources)) {
    const program = install(name, source);
    await checkPlays(program);
    await checkServes(program);
    checkSimulates(program);
    checkImports(program);
    console.log(`The ${name} install plays, serves and can be imported`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
