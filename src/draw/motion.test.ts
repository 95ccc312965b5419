import { describe, expect, it } from 'vitest';
import { Motion } from './motion.ts';

function travelled(places: number[]) {
  const motion = new Motion(2);
  const ball = { x: 0, y: 1 };
  for (const x of places) {
    ball.x = x;
    motion.record([ball]);
  }
  return { motion, ball };
}

describe('motion', () => {
  it('places an entity between its last two steps', () => {
    const { motion, ball } = travelled([0, 4, 8]);
    expect([0, 0.25, 1].map((blend) => motion.placeOf(ball, blend).x)).toEqual([4, 5, 8]);
  });

  it('gives a trail that slides with the blend, and reaches no further back than the entity does', () => {
    const old = travelled([0, 2, 4, 6, 8]);
    expect(old.motion.trailOf(old.ball, 0.5).map(({ x }) => x)).toEqual([7, 5, 3]);
    const young = travelled([0, 2]);
    expect(young.motion.trailOf(young.ball, 0.5).map(({ x }) => x)).toEqual([1, 0, 0]);
  });

  it('places a new or forgotten entity where it is', () => {
    const { motion, ball } = travelled([0, 4]);
    motion.forget(ball);
    expect(motion.placeOf(ball, 0)).toEqual({ x: 4, y: 1 });
  });
});
