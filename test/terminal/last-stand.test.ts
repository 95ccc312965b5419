import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, type TestContext } from 'vitest';
import { resolveSetup } from '../../src/engine/setup.ts';
import { lastStand } from '../../src/games/last-stand/rules/game.ts';
import { FULL_MOVE, IDLE } from '../../src/games/last-stand/rules/input.ts';
import { encodeReplay } from '../../src/replay/file.ts';
import { Run } from '../../src/replay/run.ts';
import { KEYS, type TerminalOptions, type TerminalSession } from '../support/terminal.ts';
import { launch } from './launch.ts';

const SCORE_FILE = 'last-stand-scores.txt';
/** In characters, early in Classic. */
const HALF_A_SECOND_OF_OUTPUT = 8000;
const HEART = '♥';
const BULLET = '━►';

/** Shoots its way to level 2, then flies into robots. The save is made just before the last of them. */
function playToTheBrink() {
  const run = new Run(lastStand, resolveSetup(lastStand, { seed: 1 }));
  const { state } = run;
  const [hero] = state.heroes;
  const nextRobot = () => state.robots.filter(({ x }) => x > hero.x).sort((a, b) => a.x - b.x)[0];
  const isDoomed = () => {
    const robot = nextRobot();
    const isUpon = robot && robot.x - hero.x < 150 && Math.abs(robot.y - hero.y) < 20;
    return isUpon && hero.lives === 1 && hero.timers.length === 0;
  };
  while (!isDoomed()) {
    const y = Math.sign(Math.trunc(((nextRobot() ?? hero).y - hero.y) / 10)) * FULL_MOVE || 0;
    run.step([{ ...IDLE, y, fire: Number(state.level < 2) }]);
  }
  const save = encodeReplay(run.toReplay());
  while (!run.isOver) run.step([IDLE]);
  return { save, score: state.score, level: state.level };
}

const BRINK = playToTheBrink();
const RECORD = `best ${BRINK.score}, highest level ${BRINK.level}`;

function folder({ onTestFinished }: TestContext) {
  const path = mkdtempSync(join(tmpdir(), 'pentacade-last-stand-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

async function play(context: TestContext, options?: TerminalOptions) {
  const terminal = launch(context, { args: ['play', 'last-stand', '--seed', '1'], ...options });
  await terminal.waitFor('Score: 0');
  return terminal;
}

async function openMenu(context: TestContext, options?: TerminalOptions) {
  const terminal = launch(context, options);
  await terminal.clickOn('LAST STAND');
  await terminal.waitFor('Start Game');
  return terminal;
}

async function loseARun(context: TestContext, cwd: string, home?: string) {
  writeFileSync(join(cwd, 'brink.replay'), BRINK.save);
  const terminal = await play(context, { cwd, home });
  await terminal.clickOn('File ▼');
  await terminal.clickOn('  Load  ');
  await terminal.waitFor('File or folder');
  terminal.send(`brink.replay${KEYS.enter}`);
  await terminal.clickOn('Continue');
  await terminal.waitFor('Who is playing?');
  terminal.send(`Quinn${KEYS.enter}`);
  await terminal.waitFor('Play Again');
  return terminal;
}

async function openHighScore(terminal: TerminalSession) {
  await terminal.clickOn('Main Menu');
  await terminal.waitFor('Start Game');
  await terminal.clickOn('High Score');
  await terminal.waitFor('All time');
}

/** The cell of the mark on a hero's chest, once `isThere` holds of it. */
function waitForHero(
  terminal: TerminalSession,
  isThere = (_: { x: number; y: number }) => true,
  mark = HEART,
) {
  const look = () => {
    const cell = terminal.find(mark);
    return cell && isThere(cell) && cell;
  };
  return terminal.waitUntil(look, 'the hero to get there');
}

function waitForFireAlong(terminal: TerminalSession, row: number, bullet = BULLET) {
  return terminal.waitUntil(() => terminal.lines()[row].includes(bullet), `fire along row ${row}`);
}

/** The game shows no clock, but its picture never rests. */
function letPlayGoOn(terminal: TerminalSession) {
  const enough = terminal.output.length + HALF_A_SECOND_OF_OUTPUT;
  return terminal.waitUntil(() => terminal.output.length > enough, 'play to go on');
}

describe.concurrent('Last Stand where no key release is reported', () => {
  it('keeps firing while the hero flies, turns and stops', async (context) => {
    const terminal = await play(context);
    const start = await waitForHero(terminal);
    terminal.send(' ');
    await waitForFireAlong(terminal, start.y);
    terminal.send('w');
    const top = await waitForHero(terminal, ({ y }) => y === 2);
    await waitForFireAlong(terminal, top.y);
    terminal.send(KEYS.down);
    await waitForHero(terminal, ({ y }) => y > start.y);
    terminal.send('d');
    await waitForHero(terminal, ({ x }) => x > start.x + 3);
    terminal.send('x');
    await letPlayGoOn(terminal);
    const stopped = await waitForHero(terminal);
    await letPlayGoOn(terminal);
    await waitForFireAlong(terminal, stopped.y);
    expect(terminal.find(HEART)).toEqual(stopped);
  });

  it('follows the mouse', async (context) => {
    const terminal = await play(context);
    await waitForHero(terminal);
    terminal.moveMouse(30, 17);
    expect(await waitForHero(terminal, ({ x, y }) => x >= 30 && y >= 17)).toEqual({ x: 30, y: 17 });
  });

  it('can be played in ASCII without colour', async (context) => {
    const terminal = await play(context, { env: { LANG: 'C', NO_COLOR: '1' } });
    const { y } = await waitForHero(terminal, undefined, '&');
    terminal.send(' ');
    await waitForFireAlong(terminal, y, '=>');
    expect(terminal.text()).toMatch(/^[ ->@-~\n]+$/);
  });

  it("spends each co-op hero's own bombs", async (context) => {
    const terminal = await play(context, { args: ['play', 'last-stand', '--mode', 'coop'] });
    await terminal.waitFor(/P1 .* Bombs 2 .* P2 .* Bombs 2/);
    // No bomb is spent until the stage's title has gone.
    await terminal.waitUntil(() => !terminal.find('»'), 'the first wave');
    terminal.send('/');
    await terminal.waitFor(/P1 .* Bombs 2 .* P2 .* Bombs 1/);
  });
});

describe.concurrent("Last Stand's screens", () => {
  it('has a menu with Start Game, High Score and Quit', async (context) => {
    const terminal = await openMenu(context);
    await terminal.waitFor(/Start Game[\s\S]*High Score[\s\S]*Quit/);
    terminal.send(KEYS.enter);
    await terminal.waitFor(/Level 1 +Lives ●●● +Score: 0/);
    terminal.send('p');
    await terminal.clickOn('Return to Main Menu');
    await terminal.clickOn('Quit');
    expect(await terminal.waitForExit()).toMatchObject({ exitCode: 0 });
  });

  it('pauses by key and by button, continues, and restarts afresh', async (context) => {
    const terminal = await play(context);
    const start = await waitForHero(terminal);
    terminal.send(' w');
    await terminal.waitFor(/Score: [1-9]/);
    terminal.send('p');
    await terminal.waitFor(/Continue[\s\S]*Restart[\s\S]*Return to Main Menu/);
    await terminal.clickOn('Continue');
    await terminal.waitUntil(() => !terminal.find('Paused'), 'play to go on');
    expect(terminal.text()).toMatch(/Score: [1-9]/);

    terminal.click(78, 0);
    await terminal.clickOn('Restart');
    await terminal.clickOn('Restart (Y)');
    await terminal.waitFor(/Level 1 +Lives ●●● +Score: 0/);
    expect(await waitForHero(terminal)).toEqual(start);
    expect(terminal.text()).not.toContain(BULLET);
  });

  it('ends with this run, the best score and the highest level, and plays again', async (context) => {
    const terminal = await loseARun(context, folder(context));
    await terminal.waitFor('The robots broke through');
    await terminal.waitFor(new RegExp(`1 +Quinn .* ${BRINK.score} `));
    await terminal.waitFor(new RegExp(`ighest level:? ${BRINK.level}`));
    await terminal.clickOn('Play Again');
    await terminal.waitFor(new RegExp(`Level 1 +Lives ●●● +Best ${BRINK.score} +Score: 0`));
  });

  it('adds a dated line to the score file each time, and keeps the lines before', async (context) => {
    const [cwd, home] = [folder(context), folder(context)];
    const linesSaved = () => readFileSync(join(cwd, SCORE_FILE), 'utf8').trimEnd().split('\n');
    writeFileSync(join(cwd, SCORE_FILE), 'A line of my own\n');
    const first = await loseARun(context, cwd, home);
    await openHighScore(first);
    await first.waitFor(new RegExp(`This sitting: ${RECORD}.*\n.*All time: ${RECORD}`));
    await first.clickOn('Save to file');
    await first.waitFor('Added a line');
    const before = linesSaved();
    expect(before).toEqual([
      'A line of my own',
      expect.stringMatching(`^\\d{4}-\\d\\d-\\d\\d .*This sitting: ${RECORD}. All time: ${RECORD}`),
    ]);

    const second = await openMenu(context, { cwd, home });
    await second.waitFor(new RegExp(`Best:? +${BRINK.score}\\b`));
    await second.clickOn('High Score');
    await second.clickOn('Save to file');
    await second.waitFor('Added a line');
    expect(linesSaved()).toEqual([...before, expect.stringContaining(`no run yet. All time: ${RECORD}`)]);
  });

  it('reports a score file that cannot be written, and keeps the score', async (context) => {
    const cwd = folder(context);
    mkdirSync(join(cwd, SCORE_FILE));
    const terminal = await loseARun(context, cwd);
    await openHighScore(terminal);
    await terminal.clickOn('Save to file');
    await terminal.waitFor(/The file was not written[\s\S]*scores\.txt[\s\S]*still kept/);
    terminal.send(KEYS.enter);
    await terminal.waitUntil(() => !terminal.find('not written'), 'the message to go');
    await terminal.waitFor(`All time: ${RECORD}`);
  });
});
