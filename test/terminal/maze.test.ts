import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { itemsLeftIn, movesIn, shortOfAnItem, shortOfTheExit } from '../support/maze-moments.ts';
import { KEYS, type TerminalSession } from '../support/terminal.ts';
import { launch } from './launch.ts';

const WELCOME = 'Welcome to the Maze';

async function openTitle(terminal: TerminalSession) {
  await terminal.clickOn('MAZE');
  await terminal.waitFor(WELCOME);
}

async function giveUp(terminal: TerminalSession) {
  await terminal.clickOn('Restart');
  await terminal.waitFor('Start a new game?');
  terminal.send('y');
  await terminal.waitFor('Time: 0:00.0');
}

test('the walk-through', async (context) => {
  const home = mkdtempSync(join(tmpdir(), 'pentacade-maze-'));
  context.onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const terminal = launch(context, { args: [], home });
  const saves = join(home, 'saves', 'maze');
  const save = () =>
    readFileSync(
      join(
        saves,
        readdirSync(saves).find((name) => name.endsWith('.json')),
      ),
      'utf8',
    );
  const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 });

  async function walkOn({ save: bytes, direction }: ReturnType<typeof shortOfAnItem>) {
    writeFileSync(join(home, 'moment.replay'), bytes);
    await terminal.clickOn('File');
    await terminal.clickOn('Load');
    await terminal.waitFor('File or folder');
    terminal.send(join(home, 'moment.replay') + KEYS.enter);
    await terminal.waitUntil(() => !terminal.find('File or folder'), 'the run to load');
    await terminal.waitFor('Paused');
    terminal.send(KEYS.enter + KEYS[direction]);
  }

  await openTitle(terminal);
  expect(terminal.text()).toMatch(/Enter.*Scoreboard.*Control/s);

  for (const goBack of [() => terminal.clickOn('[Esc]'), () => terminal.send(KEYS.escape)]) {
    await terminal.clickOn('Control');
    await terminal.waitFor(/\[W\].*\[A\] \[S\] \[D\].*\[▲\].*Space.*\[◄\] \[▼\] \[►\]/s);
    await goBack();
    await terminal.waitFor(WELCOME);
  }

  await terminal.clickOn('Scoreboard');
  await terminal.waitFor('The first place is yours');
  terminal.send(KEYS.escape);
  await terminal.waitFor(WELCOME);

  await terminal.clickOn('Enter');
  await terminal.waitFor('Time: 0:00.0');
  for (const direction of ['up', 'down', 'left', 'right'] as const) {
    terminal.send(KEYS[direction]);
    await sleep(200);
  }
  terminal.send('p');
  await terminal.waitFor('Paused');
  const courses = () =>
    movesIn(save())
      .map(String)
      .filter((move, index, all) => move !== all[index - 1]);
  await eventually(courses).toEqual(['0,-2', '0,2', '-2,0', '2,0']);
  expect(movesIn(save()).length).toBeGreaterThan(8);
  await giveUp(terminal);

  await walkOn(shortOfAnItem());
  await terminal.waitFor('Points 5');
  terminal.send('p');
  await eventually(() => itemsLeftIn(save())).toBe(2);
  await giveUp(terminal);

  const ending = shortOfTheExit();
  await walkOn(ending);
  await terminal.waitFor('Who is playing?');
  terminal.send(`Robin${KEYS.enter}`);
  await terminal.waitFor(/Scoreboard.*Name +Time +Points +Result.*This run/s);
  const [, time, points, result] = /★ 1 +Robin +([\d.]+) +(\d+) +([\d.]+)/.exec(terminal.text());
  expect(Number(points)).toBe(ending.points);
  expect(Number(result)).toBeCloseTo(Number(time) - ending.points, 1);
  expect(terminal.text()).toContain(`Time ${time}, Points ${points}, Result ${result}`);

  await terminal.clickOn('Main Menu');
  await terminal.clickOn('Quit');
  await terminal.waitForExit();
  const again = launch(context, { args: [], home });
  await openTitle(again);
  await again.clickOn('Scoreboard');
  await again.waitFor(new RegExp(`1 +Robin.*${result}`));
});
