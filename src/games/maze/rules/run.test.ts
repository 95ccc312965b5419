import { describe, expect, test } from 'vitest';
import { resolveSetup } from '../../../engine/setup.ts';
import { ticksIn } from '../../../engine/time.ts';
import { maze } from './game.ts';
import { GRADE_LIMITS, gradeFor } from './grades.ts';
import { PRIZE_KINDS } from './item-kinds.ts';
import { LOOK_IDS } from './plans/plan.ts';
import { shortestRoute } from './plans/route.ts';
import { startNextFloor } from './run.ts';
import { planOf, Scene, scene, sceneOf } from './scene.fixture.ts';
import { isSeen } from './seen.ts';
import { PENCILS, REPORT_TICKS, TICKS_PER_TILE, TORCH_TILES, VIEW_TILES } from './tuning.ts';
import { LEFT, RIGHT } from './ways.ts';

const start = (mode: string, seed: number) => maze.start(resolveSetup(maze, { mode, seed }));

describe('rule 1: Classic', () => {
  test('is the same maze on every seed, with a patroller, a chaser and a guard', () => {
    const { floor } = start('classic', 1);
    expect(start('classic', 2).floor).toMatchObject({ plan: floor.plan, professors: floor.professors });
    expect(floor.professors.map(({ kind }) => kind).sort()).toEqual(['chaser', 'guard', 'patroller']);
  });

  test('is so large that the best result stays well above zero', () => {
    const ticks = shortestRoute(start('classic', 1).floor.plan).steps * TICKS_PER_TILE;
    expect(ticks - ticksIn(5 * PRIZE_KINDS.length)).toBeGreaterThan(ticksIn(10));
  });
});

describe('rule 4: the clock and the result', () => {
  test('the clock, and every professor, waits for the first move', () => {
    const game = scene('S......E....P....');
    const professor = structuredClone(game.professor);
    expect(game.play(500).state).toMatchObject({ phase: 'waiting', clockTicks: 0 });
    expect(game.professor).toEqual(professor);
    expect(game.play(1, { way: RIGHT }).play(9).state).toMatchObject({ phase: 'racing', clockTicks: 10 });
    expect(game.professor.x).not.toBe(professor.x);
    expect(game.count('clock-started')).toBe(1);
  });

  test('a throw is a first move too', () => {
    expect(scene('S....E').play(1, { pencil: 1 }).state.clockTicks).toBe(1);
  });

  test('the exit ends the run, and the result is the time less the points', () => {
    const game = scene('SaE')
      .play(1, { way: RIGHT })
      .play(ticksIn(12.5) - 18);
    expect(maze.status(game.state).outcome).toBe('unfinished');
    game.walk(RIGHT, 10);
    expect(maze.status(game.state)).toMatchObject({ outcome: 'won', score: 5, result: 7500 });
  });

  test('any of several exits will do', () => {
    expect(scene('E.S.E').walk(LEFT, 2).state.outcome).toBe('won');
    expect(scene('E.S.E').walk(RIGHT, 2).state.outcome).toBe('won');
  });

  test('lower ranks higher, only finished runs rank, and generated mazes rank seed by seed', () => {
    const fastest = { order: 'lowest', unit: 'milliseconds', needsWin: true };
    const bySeed = { ...fastest, isBySeed: true };
    expect(maze.modes.map(({ ranking }) => ranking)).toEqual([fastest, bySeed, bySeed]);
  });
});

describe('pieces and doors', () => {
  test('a door says how many pieces are missing, while the student stands at it', () => {
    const game = scene('*.S*2E').walk(RIGHT, 3);
    expect(game.events.filter(({ type }) => type === 'door-locked')).toMatchObject([{ missing: 1 }]);
    expect(game.state).toMatchObject({ lockedDoor: { pieces: 2 }, outcome: 'unfinished' });
    expect(game.walk(LEFT, 1).state.lockedDoor).toBeNull();
  });

  test('enough pieces open it without a tick lost, and are kept for the next', () => {
    const game = scene('S*1*2E');
    expect(game.until('floor-finished', { way: RIGHT })).toBe(
      scene('S....E').until('floor-finished', { way: RIGHT }),
    );
    expect([game.count('door-opened'), game.state.student.pieces, game.state.score]).toEqual([2, 2, 0]);
  });
});

describe('floors', () => {
  test('the clock stops for a report card, and the next floor begins afresh', () => {
    const game = sceneOf([planOf('S*a.E', { name: 'First' }), planOf('Sb.E')]).play(1, { pencil: 1 });
    const ticks = 1 + game.until('floor-finished', { way: RIGHT });
    expect(game.state.reports).toMatchObject([{ floor: 1, name: 'First', ticks, points: 5, grade: 'A+' }]);
    expect(game.until('floor-started', { way: RIGHT, pencil: 1 })).toBe(REPORT_TICKS);
    expect(game.play(50).state).toMatchObject({
      phase: 'waiting',
      clockTicks: ticks,
      student: { pencils: PENCILS, pieces: 0 },
    });
    const more = game.until('floor-finished', { way: RIGHT });
    expect(game.state).toMatchObject({ outcome: 'won', score: 10, clockTicks: ticks + more });
    expect(game.state.reports[1]).toMatchObject({ floor: 2, ticks: more, points: 5 });
  });

  test('grades run from A+ to F', () => {
    for (const { grade, shareOfPar } of GRADE_LIMITS) {
      expect(gradeFor(1000 * shareOfPar, 1000)).toBe(grade);
      expect(gradeFor(1000 * shareOfPar + 1, 1000)).not.toBe(grade);
    }
    expect(
      scene('S.E').play(1, { way: RIGHT }).play(ticksIn(60)).walk(RIGHT, 2).state.reports[0]?.grade,
    ).toBe('F');
  });

  test('a semester has five floors, each larger, and the same however they are played', () => {
    const [idle, busy] = [start('semester', 4), start('semester', 4)];
    let area = 0;
    for (const [index, look] of LOOK_IDS.entries()) {
      if (index > 0) for (const state of [idle, busy]) startNextFloor(state, () => undefined);
      expect(busy.floor).toEqual(idle.floor);
      expect(idle.floor.plan).toMatchObject({ look, isDark: look === 'basement' });
      expect(idle.floor.columns * idle.floor.rows).toBeGreaterThan(area);
      area = idle.floor.columns * idle.floor.rows;
      new Scene(busy).play(200, { way: RIGHT, pencil: 1 });
    }
    expect(idle.floorCount).toBe(5);
  });

  test("Random's maze follows from its seed", () => {
    expect(start('random', 1).floor).toEqual(start('random', 1).floor);
    expect(start('random', 1).floor.plan).not.toEqual(start('random', 2).floor.plan);
  });
});

describe('what has been seen', () => {
  const HALL = [`S${'.'.repeat(38)}E`, ...Array.from({ length: 9 }, () => '.'.repeat(40))].join(' ');
  const seenTiles = ({ state: { floor } }: Scene) =>
    Array.from({ length: 400 }, (_, tile) => tile).filter((tile) => isSeen(floor, tile));

  test('is about a screen round every place that the student has been', () => {
    const game = scene(HALL).walk(RIGHT, 20).walk(LEFT, 20);
    const columns = 20 + VIEW_TILES.across + 1;
    expect(seenTiles(game).every((tile) => tile % 40 < columns)).toBe(true);
    expect(seenTiles(game)).toHaveLength(columns * (VIEW_TILES.down + 1));
    expect(game.state.floor.seenCount).toBe(seenTiles(game).length);
  });

  test('in the dark is only a circle of torchlight', () => {
    const seen = seenTiles(scene(HALL, { isDark: true }));
    expect(seen).toEqual(expect.arrayContaining([TORCH_TILES, 40 * TORCH_TILES]));
    for (const tile of [TORCH_TILES + 1, 41 * TORCH_TILES, 39]) expect(seen).not.toContain(tile);
  });
});
