import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.js';
import { examplesIn } from '../support/manual.ts';
import { runPython } from '../support/python.ts';
import { newDesk } from './desk.ts';

const example = (name: string) => join(ROOT, 'examples', name);

test.each(['classic', 'semester'])('the JavaScript example finishes the maze in %s', (mode) => {
  const runs = newDesk().json('sim', 'maze', '--mode', mode, '--bot', example('maze.js'));
  expect(runs).toMatchObject([{ outcome: 'won' }]);
});

test.skipIf(process.platform === 'win32')('the Python example wins Brick Breaker, and saves the run', () => {
  const desk = newDesk();
  const printed = runPython(example('bricks.py'), '--record', desk.path('best.replay'));
  const [{ outcome, score, ticks }] = desk.json('verify', 'best.replay');
  expect(outcome).toBe('won');
  expect(printed).toContain(`seed 1: won, score ${score}\n${ticks} steps`);
});

test("the manual's bot breaks bricks", () => {
  const desk = newDesk();
  desk.write('bot.mjs', examplesIn('bots.md')[0]);
  const [{ score }] = desk.json('sim', 'bricks', '--bot', 'bot.mjs', '--max-ticks', '3600');
  expect(score).toBeGreaterThan(20);
});
