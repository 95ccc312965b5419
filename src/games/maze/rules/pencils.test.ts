import { describe, expect, test } from 'vitest';
import { PROFESSORS } from './professor-kinds.ts';
import { scene } from './scene.fixture.ts';
import { PENCIL_RANGE, PENCILS, STUN_TICKS, TICKS_PER_TILE, TILE, TUMBLE_TICKS } from './tuning.ts';
import { DOWN, LEFT, RIGHT } from './ways.ts';

const THROW = { pencil: 1 };

describe('rule 6: pencils', () => {
  test('a pencil flies the way the student faces, even on the tick of a turn', () => {
    const game = scene('S.... .#### .#### E####').play(1, { way: DOWN, ...THROW });
    game.until('pencil-landed');
    expect(game.state.floor.pencils).toMatchObject([{ x: TILE / 2, y: 2.5 * TILE, way: DOWN }]);
  });

  test.each(['#', '=', '1', 'E'])('%s stops it, and it drops where it can be picked up again', (letter) => {
    const game = scene(`E*S...${letter}.#G`).play(1, THROW);
    game.until('pencil-landed');
    expect(game.state.floor.pencils).toMatchObject([{ x: 5.5 * TILE, isFlying: false }]);
    expect([game.state.student.pencils, game.count('professor-defeated')]).toEqual([PENCILS - 1, 0]);
    game.until('pencil-taken', { way: RIGHT });
    expect([game.state.student.pencils, game.state.floor.pencils]).toEqual([PENCILS, []]);
  });

  test('in a long corridor it falls at the end of its range', () => {
    const game = scene(`S${'.'.repeat(40)}E`).play(1, THROW);
    game.until('pencil-landed');
    expect(game.state.floor.pencils[0]?.x).toBe(TILE / 2 + PENCIL_RANGE);
  });

  test('the student has only so many', () => {
    const game = scene('S.........E').play(PENCILS + 1, THROW);
    expect([game.count('pencil-thrown'), game.count('no-pencil')]).toEqual([PENCILS, 1]);
  });

  test.each(['P', 'C', 'G', 'R', 'L'])('it defeats %s, who then sees and catches nobody', (letter) => {
    const game = scene(`S.....${letter}...E`).play(1, THROW);
    game.until('floor-finished', { way: RIGHT });
    expect(game.professor).toMatchObject({ mood: 'defeated', sight: { length: 0 } });
    expect([game.count('caught'), game.count('pencil-thrown')]).toEqual([0, 1]);
  });

  test('one that hits tumbles, and cannot be picked up until it lands', () => {
    const game = scene('S..G...E').play(1, THROW);
    game.until('professor-defeated');
    const walk = 3 * TICKS_PER_TILE;
    game.play(walk, { way: RIGHT }).play(TUMBLE_TICKS - walk - 1);
    expect([game.state.student.pencils, game.count('pencil-landed')]).toEqual([PENCILS - 1, 0]);
    game.play(1);
    expect([game.state.student.pencils, game.count('pencil-landed')]).toEqual([PENCILS, 1]);
  });

  test.each([
    [3, PENCILS - 1],
    [10, PENCILS],
  ])('running on after a hit at %i tiles leaves the student with %i', (tiles, left) => {
    const game = scene(`S${'.'.repeat(tiles - 1)}G...E`).play(1, THROW);
    game.until('professor-defeated');
    game.until('floor-finished', { way: RIGHT });
    expect(game.state.student.pencils).toBe(left);
  });

  test('it hits only the first professor in its way', () => {
    const { professors } = scene('S.......GG.E').play(1, THROW).play(60).state.floor;
    expect(professors.map(({ mood }) => mood)).toEqual(['defeated', 'calm']);
  });

  test('it cannot miss a coach who is dashing at it', () => {
    for (let delay = 0; delay < 8; delay++) {
      const game = scene('ES......R');
      game.ringBell().until('chase-started');
      expect(game.play(delay).play(1, THROW).play(40).professor.mood).toBe('defeated');
    }
  });

  test('the Dean reels from the first, and falls to the second', () => {
    const game = scene('ES.......D').play(1, THROW);
    game.until('professor-stunned');
    const { x } = game.professor;
    expect(game.play(STUN_TICKS).professor.x).toBe(x);
    expect(game.play(STUN_TICKS).professor.x).toBeLessThan(x);
    expect(game.play(1, THROW).play(40).professor.mood).toBe('defeated');
  });

  test('none can be thrown in a lecture', () => {
    const game = scene('ES..G').ringBell();
    game.until('caught');
    expect(game.play(20, THROW).count('pencil-thrown')).toBe(0);
  });

  test('one already in the air cuts a lecture short', () => {
    const game = scene('ES...G').ringBell();
    game.until('alerted');
    game.play(PROFESSORS.guard.alertTicks - 3).play(1, THROW);
    game.until('professor-defeated');
    expect(game.count('caught')).toBe(1);
    expect(game.until('lecture-ended', { way: LEFT })).toBe(1);
  });

  test('the exit can be reached without any, even past every professor in one corridor', () => {
    const game = scene('S...P..C..G..R..L..D...E');
    game.until('floor-finished', { way: RIGHT });
    expect(game.state.outcome).toBe('won');
  });
});
