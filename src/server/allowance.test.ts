import { expect, test } from 'vitest';
import { Allowance, MOST_ACCOUNTS } from './allowance.ts';

function newAllowance() {
  const clock = { ms: 0 };
  return { clock, allowance: new Allowance('cakes', { atOnce: 10, perSecond: 2 }, () => clock.ms) };
}

test('an address may overdraw once, and is told exactly how long to wait', () => {
  const { allowance, clock } = newAllowance();
  allowance.take('a', 19);
  expect(() => allowance.take('a', 1)).toThrow(expect.objectContaining({ status: 429, retrySeconds: 5 }));
  allowance.take('b', 1);
  clock.ms = 4999;
  expect(() => allowance.take('a', 1)).toThrow('too many cakes');
  clock.ms = 5001;
  expect(() => allowance.take('a', 1)).not.toThrow();
});

test('waiting saves up no more than one burst', () => {
  const { allowance, clock } = newAllowance();
  allowance.take('a', 1);
  clock.ms = 1e9;
  allowance.take('a', 10);
  expect(() => allowance.take('a', 1)).toThrow('too many cakes');
});

test('a flood of addresses makes it forget the quietest, and not one that keeps asking', () => {
  const { allowance } = newAllowance();
  allowance.take('loud', 100);
  allowance.take('quiet', 100);
  for (let index = 0; index < MOST_ACCOUNTS; index++) {
    allowance.take(String(index), 1);
    if (index === MOST_ACCOUNTS / 2) expect(() => allowance.take('loud', 1)).toThrow();
  }
  expect(() => allowance.take('loud', 1)).toThrow();
  expect(() => allowance.take('quiet', 1)).not.toThrow();
});
