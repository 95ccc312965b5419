import { describe, expect, test } from 'vitest';
import { resolveSetup } from '../../../engine/setup.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { maze } from './game.ts';
import { ITEMS } from './item-kinds.ts';
import { shortestRoute } from './plans/route.ts';
import { measureDetours } from './prizes.ts';
import { planOf, scene, sceneOf } from './scene.fixture.ts';
import type { MazeState } from './state.ts';
import { TICKS_PER_TILE } from './tuning.ts';
import { LEFT, RIGHT } from './ways.ts';

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);
const STEPS_A_PRIZE_BUYS = (ITEMS.apple.points * TICKS_PER_SECOND) / TICKS_PER_TILE;

const prizesOf = ({ floor }: MazeState) => floor.items.filter(({ kind }) => kind !== 'piece');
const start = (mode: string, seed: number) => maze.start(resolveSetup(maze, { mode, seed }));

describe('rule 3: the backpack, the calculator and the apple', () => {
  test.each([
    ['b', 'backpack'],
    ['c', 'calculator'],
    ['a', 'apple'],
  ])('touching %s removes it and gives 5 points, once', (letter, kind) => {
    const game = scene(`S${letter}..E`).walk(RIGHT, 2).walk(LEFT, 2);
    expect([game.state.score, game.state.floor.items]).toEqual([5, []]);
    expect(game.events.filter(({ type }) => type === 'item-taken')).toMatchObject([{ kind, points: 5 }]);
  });

  test.each(['classic', 'semester', 'random'])(
    '%s has all three, some worth the detour and some not',
    (mode) => {
      for (const seed of SEEDS) {
        const state = start(mode, seed);
        const { plan } = state.floor;
        const prizes = prizesOf(state);
        const tiles = prizes.map(({ tile }) => tile);
        const detours = [...measureDetours(plan, shortestRoute(plan), tiles).values()];
        expect(prizes.map(({ kind }) => kind).sort()).toEqual(['apple', 'backpack', 'calculator']);
        expect(detours).toHaveLength(3);
        expect(Math.min(...detours)).toBeLessThan(STEPS_A_PRIZE_BUYS);
        if (mode === 'classic') expect(Math.max(...detours)).toBeGreaterThan(STEPS_A_PRIZE_BUYS);
      }
    },
  );

  test('the seed chooses the places', () => {
    const placesFor = (seed: number) => JSON.stringify(prizesOf(start('classic', seed)));
    expect(placesFor(1)).toBe(placesFor(1));
    expect(new Set(SEEDS.map(placesFor)).size).toBeGreaterThan(SEEDS.length / 2);
  });

  test('a detour is the steps that it adds, by way of any piece that is needed', () => {
    const plan = planOf(`
      *..S.1E
      #.#.###
      ###.###`);
    const detours = measureDetours(plan, shortestRoute(plan), [1, 8, 17]);
    expect(Object.fromEntries(detours)).toEqual({ 1: 0, 8: 2, 17: 4 });
  });

  test('in a bare plan, none lies in a wall, in a sealed cell or beyond the exit', () => {
    for (const seed of SEEDS) {
      const tiles = prizesOf(sceneOf([planOf('..#S...E..')], seed).state).map(({ tile }) => tile);
      expect(tiles.sort()).toEqual([4, 5, 6]);
    }
  });

  test('spots take the kinds that a plan does not mark, and marked ones stay put', () => {
    const prizes = prizesOf(scene('Sa.?.?.?E').state);
    expect(prizes.map(({ kind }) => kind).sort()).toEqual(['apple', 'backpack', 'calculator']);
    expect(prizes[0]).toMatchObject({ kind: 'apple', tile: 1 });
    expect(prizesOf(scene('Saa...E').state)).toHaveLength(2);
  });

  test('a plan with no room for any still plays', () => {
    expect(sceneOf([planOf('SE')]).walk(RIGHT, 1).state).toMatchObject({ outcome: 'won', score: 0 });
  });
});
