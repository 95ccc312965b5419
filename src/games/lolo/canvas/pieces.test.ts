import { describe, expect, it } from 'vitest';
import { restingPoses } from '../motion/pose.ts';
import { gridOf } from '../rules/drawing.ts';
import { cellsOf, piecesOf } from './pieces.ts';

const POSES = restingPoses(
  gridOf(`b a c
          a a c`),
  3,
);

const sizesOf = (poses) => piecesOf(poses).map((piece) => piece.length);

describe('pieces', () => {
  it('link a playable group, and leave a pair that is too small as two', () => {
    expect(sizesOf(POSES)).toEqual([1, 3, 1, 1]);
    expect(cellsOf(piecesOf(POSES)[1])).toEqual([
      { x: 0, y: 0 },
      { x: -1, y: 1 },
      { x: 0, y: 1 },
    ]);
  });

  it('stay linked while they fall together, and part where they do not', () => {
    expect(sizesOf(POSES.map((pose) => ({ ...pose, y: pose.y + 0.37 })))).toEqual([1, 3, 1, 1]);
    expect(sizesOf(POSES.map((pose) => ({ ...pose, y: pose.y + 0.37 * pose.x })))).toEqual([1, 2, 1, 1, 1]);
  });

  it('never hold two tiles in one place', () => {
    expect(sizesOf([...POSES, { ...POSES[1] }])).toEqual([1, 3, 1, 1, 1]);
  });
});
