import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, type TestContext } from 'vitest';
import { encodeReplay } from '../../src/replay/file.ts';
import type { Run } from '../../src/replay/run.ts';
import { atTheLaboratory, beforeTheFirstKill, besideAMovement } from '../support/outpost-moments.ts';
import { KEYS, type TerminalOptions, type TerminalSession } from '../support/terminal.ts';
import { launch } from './launch.ts';

const EMBLEM = '◉';

/** Starts the game on a save of the run, and goes on from there. */
async function resume(context: TestContext, run: Run) {
  const home = mkdtempSync(join(tmpdir(), 'pentacade-outpost-'));
  context.onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const { progress, result } = run.status();
  const replay = Buffer.from(encodeReplay(run.toReplay())).toString('base64');
  const save = {
    date: new Date().toISOString(),
    mode: run.setup.mode,
    content: null,
    progress,
    result,
    replay,
  };
  mkdirSync(join(home, 'saves', 'outpost'), { recursive: true });
  writeFileSync(join(home, 'saves', 'outpost', 'moment.json'), JSON.stringify({ version: 1, data: save }));
  const terminal = launch(context, { args: ['play', 'outpost'], home });
  await terminal.waitFor('Continue');
  terminal.send(KEYS.enter);
  await terminal.waitUntil(() => !terminal.find('Continue'), 'play to go on');
  return terminal;
}

async function play(context: TestContext, options?: TerminalOptions) {
  const terminal = launch(context, { args: ['play', 'outpost', '--seed', '1'], ...options });
  await terminal.waitFor('Health 100/100');
  return terminal;
}

function scoreOn(terminal: TerminalSession) {
  return Number(/Score: (\d+)/.exec(terminal.text())?.[1]);
}

describe.concurrent('Outpost on keys alone', () => {
  it('defeats an enemy', async (context) => {
    const terminal = await resume(context, beforeTheFirstKill());
    await terminal.waitUntil(() => scoreOn(terminal) > 0, 'an enemy to fall');
  });

  it('picks up with F, and not by standing there', async (context) => {
    const terminal = await resume(context, besideAMovement());
    await terminal.waitFor('F  Use Movement');
    expect(terminal.text()).not.toContain('MOVEMENT');
    terminal.send('f');
    await terminal.waitFor('MOVEMENT: 66% faster');
  });

  it('crafts in the laboratory, and uses what the companion brings', async (context) => {
    const terminal = await resume(context, atTheLaboratory());
    await terminal.waitFor('F  Craft');
    terminal.send('f');
    await terminal.waitFor('IN STOCK');
    terminal.send('3');
    await terminal.waitFor('On order: Double Damage');
    terminal.send('f');
    await terminal.waitFor(/3 +▲▲▲ +×1/);
    terminal.send('3');
    await terminal.waitFor('DOUBLE DAMAGE: Hit twice as hard');
    await terminal.waitFor(/3 +▲▲▲ +(×0|craft)/);
    await terminal.waitUntil(() => /1\d ?s/.test(terminal.lines()[23]), 'its time to show');
  });

  it('scrolls the map under a player who walks, and marks the way back', async (context) => {
    const terminal = await play(context);
    await terminal.waitFor(EMBLEM);
    expect(terminal.text()).not.toContain('▲Lab');
    terminal.send('s');
    await terminal.waitFor('▲Lab');
    expect(terminal.text()).toContain(EMBLEM);
  });

  it('says why an empty slot does nothing, in ASCII without colour', async (context) => {
    const terminal = await play(context, { env: { LANG: 'C', NO_COLOR: '1' } });
    terminal.send('4');
    await terminal.waitFor(/!! .*Snap/);
    expect(terminal.text()).toMatch(/^[ ->@-~\n]+$/);
  });
});
