import type { TestContext } from 'vitest';
import { type TerminalOptions, TerminalSession } from '../support/terminal.ts';

export const PLAY = ['play', 'bricks', '--seed', '1'];
const PADDLE_ROW = 22;
const FIELD_WIDTH = 72;

/** The built program in a pseudo-terminal, closed when the test ends. */
export function launch({ onTestFinished }: TestContext, options?: TerminalOptions) {
  const terminal = new TerminalSession(options);
  onTestFinished(() => terminal.close());
  return terminal;
}

/** A run that is waiting for its first launch. */
export async function launchRun(context: TestContext, options?: TerminalOptions) {
  const terminal = launch(context, { args: PLAY, ...options });
  await terminal.waitFor('to launch');
  return terminal;
}

/** The middle of what is brightly filled in the paddle's row, at 80x24. */
export function paddleColumn(terminal: TerminalSession) {
  const isBright = (x: number) => terminal.cell(x, PADDLE_ROW).paper >> 16 > 180;
  const columns = Array.from({ length: FIELD_WIDTH }, (_, x) => x).filter(isBright);
  return (columns[0] + columns[columns.length - 1]) / 2;
}

/** Waits on the game's own clock, for a test that something does not happen. */
export async function letASecondPass(terminal: TerminalSession) {
  const seconds = () => Number(/Time 0:(\d\d)/.exec(terminal.text())?.[1]);
  const start = seconds();
  await terminal.waitUntil(() => seconds() >= start + 2, 'a whole second of play');
}
