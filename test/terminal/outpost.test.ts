import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, type TestContext } from 'vitest';
import { resolveSetup } from '../../src/engine/setup.ts';
import { ticksIn } from '../../src/engine/time.ts';
import { bots } from '../../src/games/outpost/bot/index.ts';
import { canAfford } from '../../src/games/outpost/rules/crafting.ts';
import { outpost } from '../../src/games/outpost/rules/game.ts';
import { IDLE, type OutpostInput } from '../../src/games/outpost/rules/input.ts';
import { nearestInReach } from '../../src/games/outpost/rules/interaction.ts';
import type { World } from '../../src/games/outpost/rules/state.ts';
import { encodeReplay } from '../../src/replay/file.ts';
import { Run } from '../../src/replay/run.ts';
import { KEYS, type TerminalOptions, type TerminalSession } from '../support/terminal.ts';
import { launch } from './launch.ts';

const EMBLEM = '◉';
const SEEDS = [1, 2, 3, 4, 5];
const SEARCH_TICKS = ticksIn(240);
const GLANCE_TICKS = 10;
/** How long a moment must last, for a slow machine to press its key in time. */
const LEISURE_SECONDS = 3;
/** What the game does with no key down. */
const HANDS_OFF: OutpostInput = { ...IDLE, fire: 1 };

function leftAlone(world: World, seconds: number) {
  const later = structuredClone(world);
  for (let tick = 0; tick < ticksIn(seconds); tick++) outpost.step(later, [HANDS_OFF], () => undefined);
  return later;
}

/** Whether it is so now, and at each second of a while without a key. */
function lasts(world: World, isSo: (world: World) => boolean, seconds = LEISURE_SECONDS): boolean {
  return isSo(world) && (seconds === 0 || lasts(leftAlone(world, 1), isSo, seconds - 1));
}

/** The expert plays until the moment comes, so no tuning of the rules can move it out of reach. */
function playUntil(isTheMoment: (world: World) => boolean) {
  for (const seed of SEEDS) {
    const setup = resolveSetup(outpost, { seed });
    const [run, expert] = [new Run(outpost, setup), bots.expert(setup, 0)];
    for (let tick = 0; tick < SEARCH_TICKS && !run.isOver; tick++) {
      run.step([expert.play(outpost.observe(run.state))]);
      const { state } = run;
      if (tick % GLANCE_TICKS === 0 && !state.isLaboratoryOpen && isTheMoment(state)) return run;
    }
  }
  throw new Error('The expert never came to the moment');
}

/** Starts the game on a save of the run, and goes on from there. */
async function resume(context: TestContext, run: ReturnType<typeof playUntil>) {
  const home = mkdtempSync(join(tmpdir(), 'pentacade-outpost-'));
  context.onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const { progress, result } = run.status();
  const replay = Buffer.from(encodeReplay(run.toReplay())).toString('base64');
  const save = {
    date: new Date().toISOString(),
    mode: run.state.mode,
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
    const run = playUntil((world) => world.score === 0 && world.wave > 0 && leftAlone(world, 1).score > 0);
    const terminal = await resume(context, run);
    await terminal.waitUntil(() => scoreOn(terminal) > 0, 'an enemy to fall');
  });

  it('picks up with F, and not by standing there', async (context) => {
    const isOnMovement = (world: World) => nearestInReach(world)?.powerUp?.kind === 'movement';
    const terminal = await resume(
      context,
      playUntil((world) => lasts(world, isOnMovement)),
    );
    await terminal.waitFor('F  Use Movement');
    expect(terminal.text()).not.toContain('MOVEMENT');
    terminal.send('f');
    await terminal.waitFor('MOVEMENT: 66% faster');
  });

  it('crafts in the laboratory, and uses what the companion brings', async (context) => {
    const canCraft = (world: World) =>
      nearestInReach(world)?.interactable.action === 'laboratory' &&
      canAfford(world.stock, 'double-damage') &&
      world.orders.length + world.belt['double-damage'] === 0;
    const isSafe = (world: World) =>
      leftAlone(world, 2 * LEISURE_SECONDS).counts.livesLost === world.counts.livesLost;
    const terminal = await resume(
      context,
      playUntil((world) => lasts(world, canCraft) && isSafe(world)),
    );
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
