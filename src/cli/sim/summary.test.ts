import { expect, test } from 'vitest';
import { Summary } from './summary.ts';

const BY_SCORE = { order: 'highest', unit: 'points' };
const FASTEST = { order: 'lowest', unit: 'milliseconds', needsWin: true };

function summaryOf(ranking, ...runs) {
  const summary = new Summary('Ada', ranking);
  for (const [seed, [outcome, result]] of runs.entries()) summary.add({ seed, outcome, result });
  return summary.text();
}

test('by score, every run counts, and the first of equals is the best', () => {
  expect(summaryOf(BY_SCORE, ['lost', 9], ['won', 100], ['unfinished', 20], ['lost', 100])).toBe(
    'Ada won 1 of 4 runs. Score: mean 57.3, median 60, best 100 (seed 1).',
  );
});

test('in a race, the lowest win is the best, and a run cut short is no record', () => {
  expect(summaryOf(FASTEST, ['won', 9000], ['unfinished', 10], ['won', 2500], ['won', 3500])).toBe(
    'Ada won 3 of 4 runs. Result of the wins: mean 5.00, median 3.50, best 2.50 (seed 2).',
  );
  expect(summaryOf(FASTEST, ['unfinished', 10])).toBe('Ada won 0 of 1 run.');
});
