import { describe, expect, it } from 'vitest';
import { KEYS, type TerminalSession } from '../support/terminal.ts';
import { launch, launchRun, paddleColumn } from './launch.ts';

const LONGEST_GAME_MS = 50_000;

/** Serves each ball, and runs to the far wall. */
async function loseEveryLife(terminal: TerminalSession) {
  let serves = 0;
  let wasWaiting = false;
  const play = () => {
    const isWaiting = terminal.text().includes('to launch');
    if (isWaiting && !wasWaiting) terminal.send(` ${serves++ % 2 ? 'a' : 'd'}`);
    wasWaiting = isWaiting;
    return terminal.text().includes('Who is playing?');
  };
  await terminal.waitUntil(play, 'the end of the game', LONGEST_GAME_MS);
}

describe.concurrent('a player', () => {
  it('goes by keys from the lobby to a score that outlasts the program', async (context) => {
    const first = launch(context);
    await first.waitFor('No best yet');
    first.send(KEYS.enter);
    await first.waitFor('New Game');
    first.send(KEYS.enter);
    await loseEveryLife(first);
    const [, score] = /Score (\d+)/.exec(first.text()) ?? [];
    first.send(`Quinn${KEYS.enter}`);
    await first.waitFor('Game Over');
    const entry = new RegExp(`1 +Quinn .* ${score} `);
    await first.waitFor(entry);
    first.send(KEYS.ctrlC);
    await first.waitForExit();

    const second = launch(context, { home: first.home });
    await second.waitFor(`Best ${score}`);
    second.send(KEYS.enter);
    await second.waitFor('New Game');
    second.send(KEYS.down.repeat(2) + KEYS.enter);
    await second.waitFor(entry);
    expect(second.output).toContain('\x1b]2;Brick Breaker :: High Scores');
  });

  it('finds the run paused where it was after the terminal hangs up', async (context) => {
    const first = await launchRun(context);
    first.send(' ');
    await first.waitFor(/Score [1-9]/);
    first.send('p');
    await first.waitFor('Paused');
    const [statusBar] = first.lines();
    first.signal('SIGHUP');
    await first.waitForExit();

    const second = launch(context, { home: first.home, args: ['play', 'bricks'] });
    await second.waitFor('Paused');
    expect(second.lines()[0]).toBe(statusBar);
  });

  it('loses nothing when the hang-up comes in mid-flight', async (context) => {
    const first = await launchRun(context);
    first.send(' ');
    await first.waitFor(/Score [1-9]/);
    first.signal('SIGHUP');
    await first.waitForExit();

    const second = launch(context, { home: first.home });
    await second.clickOn('Continue');
    await second.waitFor('Paused');
    expect(second.text()).toMatch(/Score [1-9]/);
  });

  it('gets into a game, plays and quits by mouse alone', async (context) => {
    const terminal = launch(context);
    await terminal.clickOn('Play');
    await terminal.clickOn('New Game');
    await terminal.waitFor('to launch');
    terminal.moveMouse(15, 10);
    await terminal.waitUntil(() => Math.abs(paddleColumn(terminal) - 15) <= 1, 'the paddle to follow');
    terminal.click(15, 10);
    await terminal.waitUntil(() => !terminal.text().includes('to launch'), 'the launch');
    await terminal.clickOn('File ▼');
    await terminal.clickOn('Exit');
    expect(await terminal.waitForExit()).toMatchObject({ exitCode: 0 });
  });
});
