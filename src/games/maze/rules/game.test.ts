import { describe, expect, test } from 'vitest';
import { cellAt, isOpenCell } from '../../../engine/grid.ts';
import { chance, createRandom, pick, type Random, randomInteger } from '../../../engine/random.ts';
import { maze } from './game.ts';
import type { MazeInput } from './input.ts';
import { layoutOf } from './layout.ts';
import type { Plan } from './plans/plan.ts';
import { prove } from './plans/prove.ts';
import { planOf, Scene, sceneOf } from './scene.fixture.ts';
import type { MazeState } from './state.ts';
import { PENCILS, TILE } from './tuning.ts';
import { DOWN, LEFT, NO_WAY, RIGHT } from './ways.ts';

const JUMBLE = [...'..........,,,,,,####==abc?*1PCGRLD'];

/** Anything anywhere, with no wall round it. */
function jumbledPlan(random: Random): Plan {
  for (;;) {
    const letters = Array.from({ length: 63 }, () => pick(random, JUMBLE));
    for (const letter of 'SE') letters[randomInteger(random, 0, 62)] = letter;
    const plan = planOf(letters.join('').replace(/.{9}/g, '$& '));
    if (!prove(plan).flaw) return plan;
  }
}

function anyInput(random: Random): MazeInput {
  const anyWay = () => randomInteger(random, NO_WAY, LEFT);
  return { way: anyWay(), fallback: anyWay(), pencil: chance(random, 0.02) ? 1 : 0 };
}

function faultsOf({ floor, student }: MazeState): string[] {
  const { grid } = layoutOf(floor);
  const isOnLine = (px: number) => px % TILE === TILE / 2;
  return [
    [student, ...floor.professors, ...floor.pencils].every((thing) => isOpenCell(grid, cellAt(grid, thing)))
      ? ''
      : 'something is in a wall',
    floor.professors.every(({ x, y }) => isOnLine(x) || isOnLine(y)) ? '' : 'a professor cuts a corner',
    student.pencils + floor.pencils.length === PENCILS ? '' : 'a pencil is lost',
  ].filter(Boolean);
}

describe("people's own plans", () => {
  test('play whatever is put where, and a copy through JSON at any tick plays on alike', () => {
    const random = createRandom(3);
    const happened = new Set<string>();
    for (let seed = 0; seed < 20; seed++) {
      const game = sceneOf([jumbledPlan(random), jumbledPlan(random)], seed);
      for (let look = 0; look < 8; look++) {
        const copy = new Scene(JSON.parse(JSON.stringify(game.state)));
        for (let press = 0; press < 12; press++) {
          const [ticks, input] = [randomInteger(random, 1, 40), anyInput(random)];
          for (const each of [game, copy]) each.play(ticks, input);
          expect(faultsOf(game.state)).toEqual([]);
        }
        expect(JSON.stringify(copy.state)).toBe(JSON.stringify(game.state));
      }
      for (const { type } of game.events) happened.add(type);
    }
    expect([...happened]).toEqual(
      expect.arrayContaining(['door-opened', 'caught', 'gave-up', 'professor-defeated', 'floor-started']),
    );
  });

  test('play at the largest size, where the Dean sets out from the far side', () => {
    const rows = Array.from({ length: 513 }, () => '.'.repeat(513));
    rows[0] = `Sa${'.'.repeat(510)}E`;
    rows[512] = `${'.'.repeat(512)}D`;
    const game = sceneOf([planOf(rows.join(' '))])
      .walk(DOWN, 20)
      .walk(RIGHT, 20);
    expect(game.place).toEqual([20, 20]);
    expect(game.professor.x + game.professor.y).toBeLessThan(2 * 510 * TILE);
  });
});

test('a bot sees the present floor, and nothing that tells of those to come', () => {
  const observation = maze.observe(sceneOf([planOf('S.E'), planOf('S..E', { name: 'Secret' })]).state);
  expect(observation.floor.plan.rows).toEqual(['S.E']);
  expect(JSON.stringify(observation)).not.toMatch(/Secret|seed|random/);
});
