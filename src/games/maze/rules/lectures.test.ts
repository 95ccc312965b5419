import { describe, expect, test } from 'vitest';
import { maze } from './game.ts';
import { lectureLine, PROFESSORS } from './professor-kinds.ts';
import { scene } from './scene.fixture.ts';
import { LECTURE_TICKS, SAFETY_TICKS } from './tuning.ts';
import { LEFT, RIGHT } from './ways.ts';

describe('rule 5: being caught', () => {
  test('is a lecture with the clock running, and then safety', () => {
    const game = scene('S...C......E');
    game.until('caught', { way: RIGHT });
    const { place, state } = game;
    const { clockTicks } = state;
    expect(state.lecture).toMatchObject({ professor: 0, kind: 'chaser' });
    expect(game.professor).toMatchObject({ mood: 'lecturing', facing: LEFT });
    expect(maze.status(state).effects).toMatchObject([{ id: 'lecture' }]);

    expect(game.until('lecture-ended', { way: RIGHT })).toBe(LECTURE_TICKS);
    expect([game.place, state.clockTicks, state.lecture]).toEqual([place, clockTicks + LECTURE_TICKS, null]);
    expect(maze.status(state).effects).toMatchObject([{ id: 'safety' }]);
    expect(game.play(SAFETY_TICKS - 1).count('caught')).toBe(1);
    expect(game.until('safety-ended')).toBe(1);
  });

  test.each(['P', 'C', 'G', 'R', 'L', 'D'])('after a lecture the student can walk past %s', (letter) => {
    const game = scene(`S..${letter}..E`).walk(RIGHT, 1);
    game.until('caught');
    game.until('floor-finished', { way: RIGHT });
    expect(game.state.reports[0]?.lectures).toBe(1);
  });

  test('two professors at once give one lecture', () => {
    const game = scene('E..C..S..C').ringBell();
    game.until('safety-ended');
    expect(game.count('caught')).toBe(1);
  });

  test('a student who stays hears every line in turn', () => {
    const game = scene('ES..G').ringBell();
    const lines = PROFESSORS.guard.lectures.map(() => {
      game.until('caught');
      return lectureLine('guard', game.state.lecture?.line ?? -1);
    });
    expect(new Set(lines)).toEqual(new Set(PROFESSORS.guard.lectures));
  });
});
