import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, type TestContext } from 'vitest';
import { KEYS, type TerminalOptions, type TerminalSession } from '../support/terminal.ts';
import { launch } from './launch.ts';

const CTRL_L = '\x0c';
const CTRL_N = '\x0e';
const MODE_NAMES = ['Regular', 'Make 13', 'Lucky 7', 'Unlimited', 'Objective', 'Sprint', 'Duel'];
/** Where the title screen's board begins. */
const PREVIEW_COLUMN = 40;

/** Rows of `type` or `type:value`. */
function gridOf(...rows: string[]) {
  const tileOf = (cell: string) => {
    const [type, value = 1] = cell.split(':').map(Number);
    return [type, value];
  };
  return rows.map((row) => row.split(' ').map(tileOf));
}

/** Three hearts at the top left, over a loose ◆9, and four triangles that no join of the hearts disturbs. */
const OPENING = {
  mode: 'regular',
  types: 4,
  starting_grid: gridOf(
    '1 1 1:5 2 3 2',
    '3:9 2 3 1 2 3',
    '2 3 2 3 1 2',
    '3 2 3 2 3 1',
    '2 3 2 3 4 4',
    '3 2 3 2 4 4:20',
  ),
};
const STUCK = { mode: 'regular', starting_score: 41, starting_grid: gridOf('1 2 1', '2 1 2') };
const FOREIGN_SCORES = {
  regular: Array.from({ length: 11 }, (_, place) => ({
    name: `Rival${place + 1}`,
    score: 900 - 10 * place,
    grid: gridOf('1:33 2 3', '2 3 1'),
  })),
};

/** A folder of JSON files, removed when the test ends. */
function folderWith({ onTestFinished }: TestContext, files: Record<string, unknown>) {
  const folder = mkdtempSync(join(tmpdir(), 'pentacade-lolo-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), JSON.stringify(content));
  return folder;
}

async function play(context: TestContext, game: object, options?: TerminalOptions & { files?: object }) {
  const cwd = folderWith(context, { 'game.json': game, ...options?.files });
  const args = ['play', 'lolo', '--seed', '1', '--level', 'game.json'];
  const terminal = launch(context, { args, cwd, ...options });
  await terminal.waitFor('Score: ');
  return terminal;
}

async function openTitle(context: TestContext, options?: TerminalOptions) {
  const terminal = launch(context, options);
  await terminal.clickOn('LOLO');
  await terminal.waitFor('Auto-play');
  return terminal;
}

function waitForTitle(terminal: TerminalSession, title: string) {
  const lastTitle = () => terminal.output.split('\x1b]2;').at(-1);
  return terminal.waitUntil(() => lastTitle()?.startsWith(`Lolo :: ${title}`), `the window title "${title}"`);
}

function waitForNo(terminal: TerminalSession, text: string) {
  return terminal.waitUntil(() => !terminal.text().includes(text), `"${text}" to go`);
}

async function chooseFromFileMenu(terminal: TerminalSession, item: string) {
  await terminal.clickOn('File ▼');
  await terminal.waitFor('Exit');
  await terminal.clickOn(`  ${item}  `);
}

/** The cursor starts on the first of the hearts. */
async function joinHearts(terminal: TerminalSession) {
  await terminal.waitFor('+3 points');
  terminal.send(' ');
  await terminal.waitFor('Score: 3 ');
  await terminal.waitFor('♥7');
}

describe.concurrent('Lolo in play', () => {
  it('names the mode in the window title and the status bar, beside a logo and a File menu', async (context) => {
    const terminal = launch(context, { args: ['play', 'lolo', '--mode', 'lucky7'] });
    await terminal.waitFor(/^ File ▼ ▌Lucky 7 Game +Score: 0 /);
    await waitForTitle(terminal, 'Lucky 7 Game');
    await terminal.waitUntil(() => /[▀▄]/.test(terminal.lines()[4].slice(54)), 'the logo');
    terminal.send(KEYS.tab);
    await terminal.waitFor(/New Game.*\n.*High Scores.*\n.*Save.*\n.*Load.*\n.*Exit/);
    terminal.send(KEYS.down.repeat(4) + KEYS.enter);
    expect(await terminal.waitForExit()).toMatchObject({ exitCode: 0 });
  });

  it('shows the group under the cursor keys, and takes a move while the last is still falling', async (context) => {
    const terminal = await play(context, OPENING);
    await terminal.waitFor(/► +♥ +◄ +\(♥\) +\(♥5\)/);
    await terminal.waitFor(/×3 ─► +♥7 [\s\S]*\+3 points/);
    terminal.send(` ${KEYS.down.repeat(5)}${KEYS.right.repeat(5)}${KEYS.enter}`);
    await terminal.waitFor('Score: 7 ');
    await terminal.waitFor(' +4 ');
    await terminal.waitFor(/► ▲23 ◄/);
  });

  it('links a playable group, shows it under the mouse, and joins it at a click', async (context) => {
    const terminal = await play(context, OPENING);
    const { x, y } = await terminal.waitUntil(() => terminal.find('▲20'), 'the big triangle');
    const isLinkedLeft = (row: number) => terminal.cell(x - 3, row).paper === terminal.cell(x - 2, row).paper;
    expect([isLinkedLeft(y), isLinkedLeft(y - 6)]).toEqual([true, false]);
    terminal.moveMouse(x, y);
    await terminal.waitFor(/\(▲\) +► ▲20 ◄/);
    await terminal.waitFor('+4 points');
    terminal.click(x, y);
    await terminal.waitFor('Score: 4 ');
  });

  it('tells types, the cursor and its group apart in ASCII without colour', async (context) => {
    const types = gridOf('1 1 1 2', '3 4 5 6', '7 8 9 10', '11 12 13 2', '3 4 5 6', '7 8 9 10');
    const game = { mode: 'regular', types: 13, starting_grid: types };
    const terminal = await play(context, game, { env: { LANG: 'C', NO_COLOR: '1' } });
    await terminal.waitFor(/> +& +< +\(&\) +\(&\) +@/);
    const shapes = terminal
      .lines()
      .flatMap((line) => line.slice(0, 52).match(/(?<=[ (])[^\s_|](?=[ )])/g) ?? []);
    expect(shapes.join('')).toContain('@*^#%C+oH$XW');
  });

  it('arms lightning by button, L and Ctrl+L, disarms after a strike, and is disabled at 0', async (context) => {
    const terminal = await play(context, OPENING);
    await terminal.clickOn('Lightning x1');
    await terminal.waitFor('Armed x1');
    terminal.send('l');
    await terminal.waitFor('Lightning x1');
    terminal.send(CTRL_L);
    await terminal.waitFor('STRIKE A TILE');
    await terminal.clickOn('◆9');
    await terminal.waitFor('Lightning x0');
    await waitForNo(terminal, '◆9');
    expect(terminal.text()).toContain('Score: 0 ');

    await terminal.clickOn('Lightning x0');
    terminal.send('l');
    await terminal.clickOn('▲20');
    await terminal.waitFor('Score: 4 ');
  });

  it('starts a new game on N and Ctrl+N, asking before it gives one up', async (context) => {
    const terminal = await play(context, OPENING);
    await joinHearts(terminal);
    terminal.send('n');
    await terminal.waitFor('Start a new game?');
    terminal.send(KEYS.escape);
    await waitForNo(terminal, 'Start a new game?');
    expect(terminal.text()).toContain('Score: 3 ');
    terminal.send(CTRL_N);
    await terminal.clickOn('New Game');
    await terminal.waitFor('Score: 0 ');
    await terminal.waitFor('♥5');
  });

  it('says why a join is illegal until told not to, and then shakes the tile', async (context) => {
    const terminal = await play(context, OPENING);
    const home = await terminal.waitUntil(() => terminal.find('◆9'), 'the loose tile');
    terminal.click(home.x, home.y);
    await terminal.waitFor('This tile stands alone');
    await terminal.clickOn("Don't show again");
    await terminal.clickOn('OK');
    await waitForNo(terminal, 'No join there');
    await terminal.waitFor(/► ◆9 +◄/);
    const isInPlace = () => terminal.cell(home.x - 2, home.y + 1).char === '▂';
    await terminal.waitUntil(isInPlace, 'the tile to stand still');

    // A shake is brief, so the tile is refused again until a look catches it.
    const hasLeftItsPlace = () => {
      terminal.send(' ');
      return !isInPlace();
    };
    await terminal.waitUntil(hasLeftItsPlace, 'the tile to shake');
    expect(terminal.text()).not.toContain('No join there');
    expect(terminal.text()).toContain('Score: 0 ');
  });

  it('offers lightning or the end when stuck, and ends with the score', async (context) => {
    const terminal = await play(context, STUCK);
    await terminal.clickOn('Use lightning');
    await terminal.waitFor('Armed x1');
    terminal.send('l');
    await terminal.clickOn('Finish');
    await terminal.waitFor('Who is playing?');
    terminal.send(`Quinn${KEYS.enter}`);
    await terminal.waitFor('Game Over');
    await terminal.waitFor(/1 +Quinn .* 41 /);
  });
});

describe.concurrent("Lolo's files", () => {
  it('saves a game, and loads it after playing on', async (context) => {
    const terminal = await play(context, OPENING);
    await joinHearts(terminal);
    await chooseFromFileMenu(terminal, 'Save');
    const [name] = await terminal.waitUntil(
      () => /lolo-\S+\.replay/.exec(terminal.text()) ?? false,
      'its name',
    );
    await terminal.clickOn('▲20');
    await terminal.waitFor('Score: 7 ');
    await chooseFromFileMenu(terminal, 'Load');
    await terminal.waitFor('File or folder');
    terminal.send(name + KEYS.enter);
    await terminal.waitFor('Score: 3 ');
    await terminal.waitFor('▲20');
  });

  it('refuses a bad game file by its key, and leaves the game as it was', async (context) => {
    const terminal = await play(context, OPENING, { files: { 'bad.json': { ...OPENING, min_group: 1 } } });
    await joinHearts(terminal);
    await chooseFromFileMenu(terminal, 'Load');
    await terminal.waitFor('File or folder');
    terminal.send(`bad.json${KEYS.enter}`);
    await terminal.waitFor(/That cannot be opened[\s\S]*min_group/);
    terminal.send(KEYS.enter);
    await terminal.clickOn('Cancel');
    await waitForNo(terminal, 'File or folder');
    await terminal.clickOn('▲20');
    await terminal.waitFor('Score: 7 ');
  });

  it('imports scores once, and shows the best board and ten rows for each mode', async (context) => {
    const terminal = await openTitle(context, { cwd: folderWith(context, { 'old.json': FOREIGN_SCORES }) });
    await terminal.clickOn('High Scores');
    await waitForTitle(terminal, 'High Scores');
    for (const outcome of ['Added 11 scores.', 'Added 0 scores; 11 already here.']) {
      await terminal.clickOn('Import');
      await terminal.waitFor('Score file');
      terminal.send(`old.json${KEYS.enter}`);
      await terminal.waitFor(outcome);
    }
    await terminal.waitFor(/Best: Rival1 [\s\S]*♥33/);
    const rows = [...terminal.text().matchAll(/ \d+ +(Rival\d+) .* (\d{3}) /g)].map(([, name, score]) => [
      name,
      +score,
    ]);
    expect(rows).toEqual(FOREIGN_SCORES.regular.slice(0, 10).map(({ name, score }) => [name, score]));
    await terminal.clickOn('Make 13');
    await terminal.waitFor('No scores yet');
  });
});

describe.concurrent("Lolo's title screen", () => {
  it('has a name, a menu, and a board that plays itself and ignores the player', async (context) => {
    const terminal = await openTitle(context);
    await waitForTitle(terminal, 'Main Menu');
    await terminal.waitFor(/Your name[\s\S]*New Game.*\n.*Game Mode.*\n.*High Scores.*\n.*Your Levels/);
    const score = () => Number(/Score: (\d+)/.exec(terminal.text())?.[1]);
    const before = score();
    terminal.moveMouse(60, 10);
    terminal.click(60, 10);
    await terminal.waitUntil(() => score() > before, 'the board to play on');
    const board = terminal.lines().map((line) => line.slice(PREVIEW_COLUMN));
    expect(board.join()).not.toMatch(/[►(]/);
  });

  it('asks for a name, then offers every mode with an example that follows the choice', async (context) => {
    const terminal = await openTitle(context);
    terminal.send(KEYS.down + KEYS.enter);
    await terminal.waitFor('Who is playing?');
    terminal.send(`Quinn${KEYS.enter}`);
    await terminal.waitFor('(●) Regular');
    await waitForTitle(terminal, 'Game Mode');
    for (const name of MODE_NAMES.slice(1)) expect(terminal.text()).toContain(`( ) ${name}`);
    await terminal.waitFor('♥');

    terminal.send(KEYS.down);
    await terminal.waitFor('(●) Make 13');
    await terminal.waitFor(/│ +Make 13 /);
    await waitForNo(terminal, '♥');
    await terminal.clickOn('Unlimited');
    await terminal.waitFor('♥');
    await terminal.clickOn('  Play  ');
    await waitForTitle(terminal, 'Unlimited Game');
  });
});
