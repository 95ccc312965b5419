import { expect, test } from 'vitest';
import { REACTION_TICKS } from '../../../engine/reaction.ts';
import { perceive } from './perception.ts';
import type { Threat } from './threats.ts';

const HERO = { x: 0, y: 0 };
const NO_ERROR = { place: { x: 0, y: 0 }, ticks: 0, turns: 0, speed: 0 };

function threatAt(x: number, vx: number): Threat {
  return { x, y: 0, vx, vy: 0, reachX: 30, reachY: 30, from: 20, until: 60 };
}

function perceived(threats: Threat[], error = {}): readonly Threat[] {
  return perceive({ threats, lures: [], mayBomb: false }, HERO, { ...NO_ERROR, ...error }).threats;
}

test('what was seen is carried on to the present', () => {
  expect(perceived([threatAt(500, -4)])).toMatchObject([
    { x: expect.closeTo(500 - 4 * REACTION_TICKS), from: 20 - REACTION_TICKS, until: 60 - REACTION_TICKS },
  ]);
});

test('a misjudged speed and heading put it in the wrong place', () => {
  const [{ x, y }] = perceived([threatAt(500, -4)], { speed: 0.5, turns: 0.25 });
  expect([x, Math.abs(y)]).toEqual([expect.closeTo(500), expect.closeTo(6 * REACTION_TICKS)]);
});

test('the four nearest movers are followed, with what moves as they do and what stands still', () => {
  const movers = [6, 5, 4, 3, 2, 1].map((rank) => threatAt(100 * rank, -rank));
  const speeds = perceived([...movers, threatAt(900, -1), threatAt(1000, 0)]).map(({ vx }) => Math.abs(vx));
  expect(speeds.map(Math.round)).toEqual([4, 3, 2, 1, 1, 0]);
});
