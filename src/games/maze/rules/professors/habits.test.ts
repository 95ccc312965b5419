import { describe, expect, test } from 'vitest';
import { cellAt } from '../../../../engine/grid.ts';
import { layoutOf } from '../layout.ts';
import { HEARD_AFTER_TICKS, PROFESSORS } from '../professor-kinds.ts';
import { type Scene, scene } from '../scene.fixture.ts';
import { STUDENT_SPEED, TICKS_PER_TILE, TILE } from '../tuning.ts';
import { DOWN, LEFT, RIGHT, UP } from '../ways.ts';

const tileOf = (game: Scene) => cellAt(layoutOf(game.state.floor).grid, game.professor);
const floorOf = (tiles: number) => '.'.repeat(tiles);

function waitUntil(game: Scene, isTime: () => boolean): Scene {
  for (let tick = 0; tick < 5000 && !isTime(); tick++) game.play(1);
  expect(isTime()).toBe(true);
  return game;
}

describe('rule 5: sight', () => {
  test('runs ahead of a professor for its length', () => {
    const { sight } = scene(`SE#C${floorOf(20)}`).professor;
    expect(sight).toEqual({ heading: { x: 1, y: 0 }, length: PROFESSORS.chaser.sightLength });
  });

  test.each(['#', '=', '1'])('is cut short by %s', (letter) => {
    const game = scene(`C.${letter}S*E`).ringBell().play(600);
    expect([game.professor.sight.length, game.count('alerted')]).toEqual([1.5 * TILE, 0]);
  });

  test('reaches through a door as soon as it opens', () => {
    const game = scene('ES*1.G');
    game.until('door-opened', { way: RIGHT });
    expect(game.professor.sight.length).toBe(PROFESSORS.guard.sightLength);
  });

  test('is one corridor wide', () => {
    const game = scene('C,,,,,, ,,,S,,E').ringBell();
    expect(game.play(5, { way: UP }).count('alerted')).toBe(0);
    expect(game.play(2, { way: UP }).count('alerted')).toBe(1);
  });
});

describe('the patroller', () => {
  test('walks one round over and over, round bends and no further than his range', () => {
    const side = PROFESSORS.patroller.rangeTiles;
    const game = scene(`${floorOf(side + 2)}P.#S ${'#'.repeat(side + 3)}.#E`).ringBell();
    const visits = [tileOf(game)];
    for (let tick = 0; tick < 3000; tick++)
      if (tileOf(game.play(1)) !== visits.at(-1)) visits.push(tileOf(game));
    const { round } = game.professor;
    expect(round).toEqual([...Array.from({ length: side + 2 }, (_, step) => 2 + step), 2 * side + 9]);
    const lap = 2 * (round.length - 1);
    expect(new Set(visits)).toEqual(new Set(round));
    expect(visits.slice(lap, 2 * lap)).toEqual(visits.slice(0, lap));
  });

  test('catches a student in his way, and walks past one in a niche', () => {
    expect(scene('P......E ###S####').walk(UP, 1).play(200).count('caught')).toBe(1);
    const game = scene('E..P....... #####S#####').ringBell();
    waitUntil(game, () => game.professor.x > 6.5 * TILE);
    game.walk(UP, 1).walk(LEFT, 5);
    expect([game.state.outcome, game.count('alerted')]).toEqual(['won', 0]);
  });
});

describe('the guard', () => {
  const { beatTicks, alertTicks, sightLength } = PROFESSORS.guard;

  test.each(['SE#..G..', 'SE#G.. ###.##', 'SE#G..'])(
    'looks one way and then the other on a steady beat: %s',
    (rows) => {
      const game = scene(rows).ringBell();
      const { x, facing } = game.professor;
      expect(game.until('professor-turned')).toBe(beatTicks);
      expect(game.professor.facing).not.toBe(facing);
      expect(game.until('professor-turned')).toBe(beatTicks);
      expect(game.professor).toMatchObject({ x, facing });
    },
  );

  test('catches a student who stays in her sight, and lets off one who ducks out', () => {
    const stays = scene('G....E ##S###').play(7, { way: UP });
    expect(stays.professor.mood).toBe('alert');
    expect(stays.until('caught')).toBeLessThanOrEqual(alertTicks);
    const ducks = scene('G....E ##S###').play(7, { way: UP }).play(7, { way: DOWN });
    expect([ducks.professor.mood, ducks.play(600).count('caught')]).toEqual(['calm', 0]);
  });

  test('is passed by coming up behind her and going on as she turns, but not by running at her', () => {
    const tiles = Math.ceil(sightLength / TILE) + 1;
    const rows = `S${floorOf(tiles - 1)}G${floorOf(tiles + 1)}E`;
    const patient = scene(rows).walk(RIGHT, tiles);
    patient.until('professor-turned');
    patient.until('floor-finished', { way: RIGHT });
    const rash = scene(rows).ringBell();
    rash.until('professor-turned');
    rash.until('floor-finished', { way: RIGHT });
    expect([patient.count('caught'), rash.count('caught')]).toEqual([0, 1]);
  });
});

describe('the chaser', () => {
  test('chases on sight, after a start, and catches a student who stands', () => {
    const game = scene('C...SE').ringBell();
    expect(game.until('alerted')).toBe(1);
    expect(game.until('chase-started')).toBe(PROFESSORS.chaser.alertTicks);
    expect(game.play(60).count('caught')).toBe(1);
  });

  test('is slower than the student, gives up, and goes home', () => {
    const game = scene(`C..S${floorOf(70)}E`);
    game.until('gave-up', { way: RIGHT });
    expect(game.professor.mood).toBe('returning');
    waitUntil(game, () => game.professor.mood === 'calm');
    expect([game.professor.x, game.count('caught')]).toEqual([TILE / 2, 0]);
    expect(PROFESSORS.chaser.chaseSpeed).toBeLessThan(STUDENT_SPEED);
  });

  test('follows round corners, so that a loop takes the student past his post', () => {
    const game = scene(`
      E.C...S.
      ###.###.
      ###.....`).ringBell();
    waitUntil(game, () => game.professor.x > 4 * TILE);
    game.walk(RIGHT, 1).walk(DOWN, 2).walk(LEFT, 4);
    expect(game.professor.y).toBeGreaterThan(TILE / 2);
    game.walk(UP, 2).walk(LEFT, 3);
    expect([game.state.outcome, game.count('caught')]).toEqual(['won', 0]);
  });
});

describe('the coach', () => {
  test('whistles, dashes straight past a student who steps aside, and walks back', () => {
    const game = scene('E.R........ #####S#####').play(7, { way: UP });
    expect(game.professor.mood).toBe('alert');
    game.play(7, { way: DOWN }).until('gave-up');
    expect(game.professor).toMatchObject({ x: 10.5 * TILE, y: TILE / 2 });
    game.walk(UP, 1).walk(LEFT, 5);
    expect([game.state.outcome, game.count('caught')]).toEqual(['won', 0]);
  });

  test('is faster than a student who runs straight away', () => {
    const game = scene(`R.S${floorOf(30)}E`).ringBell();
    game.until('chase-started');
    expect(game.walk(RIGHT, 6).count('caught')).toBe(1);
  });
});

describe('the librarian', () => {
  const STACKS = `
    S..........E
    .###########
    .....L######`;

  test('hears running through a wall, goes to where it was, and comes home', () => {
    const game = scene(STACKS);
    game.until('alerted', { way: RIGHT });
    const heardAt = Math.round(game.place[0]);
    game.play(3 * TICKS_PER_TILE, { way: RIGHT }).until('gave-up');
    expect(tileOf(game)).toBe(heardAt);
    waitUntil(game, () => game.professor.mood === 'calm');
    expect(tileOf(game)).toBe(game.professor.home);
  });

  test('does not hear a student who pauses often', () => {
    const game = scene(STACKS);
    for (let dash = 0; dash < 12; dash++)
      game.play(HEARD_AFTER_TICKS / 2, { way: RIGHT }).play(HEARD_AFTER_TICKS / 4);
    expect([game.state.outcome, game.count('alerted')]).toEqual(['won', 0]);
  });

  test('is drawn away by a pencil', () => {
    const game = scene('S....#E .#####. ....L..').play(1, { way: RIGHT, pencil: 1 });
    game.until('pencil-landed');
    expect(game.professor.mood).toBe('alert');
    expect(game.professor.route[0]).toBe(4);
  });
});

describe('the Dean', () => {
  test('finds a student whom he has never seen', () => {
    const game = scene(`
      D#.....#SE
      .#.###.#.#
      ...###...#`).ringBell();
    expect(game.until('caught')).toBeGreaterThan((15 * TILE) / STUDENT_SPEED);
  });

  test('waits at a locked door, and comes through once it is open', () => {
    const game = scene('E.S.*..1....D').ringBell().play(900);
    expect(tileOf(game)).toBe(8);
    game.walk(RIGHT, 4).walk(LEFT, 4).until('caught');
    expect(tileOf(game)).toBeLessThan(7);
  });
});
