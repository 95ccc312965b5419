import { expect, test } from 'vitest';
import { GhostTracker } from './ghost.ts';

const PLAYER = { x: 0, y: 0 };

test('a ghost faces the way it last went, holds its stride in a pause, and is named only when apart', () => {
  const tracker = new GhostTracker(10);
  const at = (x: number, elapsed = 0.1) => tracker.follow({ ghost: { x, y: 0 }, elapsed }, PLAYER);
  expect(at(12)).toMatchObject({ isMoving: false, isApart: true });
  expect(at(9)).toMatchObject({ isMoving: true, heading: { x: -3, y: 0 }, isApart: false });
  expect(at(9, 0)).toMatchObject({ isMoving: true });
  expect(at(9)).toMatchObject({ isMoving: false, heading: { x: -3, y: 0 } });
  expect(tracker.follow({ elapsed: 0.1 }, PLAYER)).toBeUndefined();
});
