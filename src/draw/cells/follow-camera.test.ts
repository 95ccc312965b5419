import { expect, test } from 'vitest';
import { FollowCamera } from './follow-camera.ts';

const FRAMING = {
  view: { width: 40, height: 20 },
  world: { width: 200, height: 100 },
  slack: { width: 5, height: 3 },
};

function walk(columns: number[], camera = new FollowCamera()) {
  return columns.map((x) => camera.follow({ ...FRAMING, target: { x, y: 50 } }));
}

const from = (start: number, step: number) => Array.from({ length: 30 }, (_, count) => start + count * step);

test('it starts on the target, and stays still while that keeps within its slack', () => {
  const [first, ...later] = walk([100, 105, 95, 100]);
  expect(first.window).toEqual({ x: 80, y: 40, width: 40, height: 20 });
  expect(later.map(({ hasScrolled }) => hasScrolled)).toEqual([false, false, false]);
});

test.each([1, -1])(
  'walking by %i, the ground goes two dots at a time and the target does not shudder',
  (step) => {
    const shots = walk(from(100, step)).slice(FRAMING.slack.width);
    expect(new Set(shots.map(({ window, target }) => target.x - window.x))).toEqual(new Set([20 + 5 * step]));
    expect(shots.filter(({ hasScrolled }) => hasScrolled)).toHaveLength(12);
  },
);

test('it stops at the edges of the world', () => {
  expect(walk([3, 199]).map(({ window }) => window.x)).toEqual([0, 160]);
});

test('a world smaller than the view lies in its middle', () => {
  const shot = new FollowCamera().follow({
    ...FRAMING,
    world: { width: 20, height: 12 },
    target: { x: 1, y: 1 },
  });
  expect(shot.window).toMatchObject({ x: -10, y: -4 });
});

test('after a cut it centres again', () => {
  const camera = new FollowCamera();
  walk([100], camera);
  camera.cut();
  expect(walk([104], camera)[0].window.x).toBe(84);
});
