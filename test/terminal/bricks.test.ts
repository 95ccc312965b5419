import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, type TestContext } from 'vitest';
import { launch, launchRun, PLAY } from './launch.ts';

const SCORED = /Score [1-9]/;
const FOOT_ROW = 23;

function gridOf(rows: string[]) {
  return Array.from({ length: 18 }, (_, row) => (rows[row] ?? '').padEnd(14, '.'));
}

function levelOf(author: string, name: string, rows: string[]) {
  return ['Level:', author, name, 'Bricks:', ...gridOf(rows), 'Bonus:', ...gridOf([])];
}

async function playSet(context: TestContext, levels: string[][], env = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'pentacade-'));
  context.onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, 'Mine'), `${levels.flat().join('\n')}\n`);
  const terminal = launch(context, { args: [...PLAY, '--mode', 'campaign', '--level', 'Mine'], cwd, env });
  // The key's hint, since no prompt lies over a low wall.
  await terminal.waitFor('Space Launch');
  return terminal;
}

describe.concurrent('Brick Breaker', () => {
  it.for([
    ['campaign', 'Tulips'],
    ['endless', 'The rows keep coming'],
  ])('plays %s', async ([mode, greeting], context) => {
    const terminal = await launchRun(context, { args: [...PLAY, '--mode', mode] });
    await terminal.waitFor(greeting);
    terminal.send(' ');
    await terminal.waitFor(SCORED);
  });

  it('plays a set whose names hold escape characters as plain text, and moves on early', async (context) => {
    const sealed = ['dE', 'EE', ...Array(15).fill(''), '*'.repeat(14)];
    const first = levelOf('\x1b]0;seized\x07Eve', '\x1b[2J\x1b[41mTrap', sealed);
    const terminal = await playSet(context, [first, levelOf('Ada', 'Second', ['dddd'])]);
    await terminal.waitFor(/Trap +by .*Eve/);

    terminal.send(' ');
    await terminal.waitUntil(() => terminal.lines()[FOOT_ROW].includes('S to move on'), 'the offer');
    terminal.send('s');
    await terminal.waitFor('Second  by Ada');
    expect(terminal.text()).not.toContain('Not');
    expect(terminal.output).not.toContain('\x1b]0;seized');
    expect(terminal.output).not.toContain('\x1b[41m');
  });

  it('tells the kinds of brick apart in ASCII, without colour', async (context) => {
    const terminal = await playSet(context, [levelOf('', '', ['dkabcxyz*!#@E'])], {
      NO_COLOR: '1',
      LANG: 'C',
    });
    const row = terminal.lines()[1];
    const bricks = Array.from({ length: 13 }, (_, column) => row.slice(1 + 5 * column, 6 + 5 * column));
    expect(bricks.map((brick) => brick.replaceAll('|', '').trim()).join(', ')).toBe(
      '____, :::::, o, o o, ooo, +, + +, +++, TNT, \\%/, -+-+-, /\\/\\/, xxxxx',
    );
  });
});
