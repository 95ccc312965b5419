import { expect, test } from 'vitest';
import { lookUpInRuns } from './kinds.ts';

test('a look-up in runs gives each kind its own row, in any order', () => {
  const pointsOf = lookUpInRuns({ drone: 1, rotor: 3 }, 'drone');
  expect(['rotor', 'rotor', 'drone', 'rotor'].map(pointsOf)).toEqual([3, 3, 1, 3]);
});
