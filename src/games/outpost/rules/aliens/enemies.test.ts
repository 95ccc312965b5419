import { describe, expect, it } from 'vitest';
import { ticksIn } from '../../../../engine/time.ts';
import { FULL_MOVE } from '../input.ts';
import { Scene } from '../scene.fixture.ts';
import { remove } from '../world.ts';
import { CRASH_TICKS } from './attacks/charge.ts';
import { MOST_MITES } from './attacks/summon.ts';
import { ENEMIES } from './enemy-kinds.ts';
import { makeEnemy } from './index.ts';
import { ARENA, deedsOf, distanceFromHero, firstEnemy, harmTaken, makeImmortal } from './scenes.fixture.ts';
import { VISIBLE_DOWN } from './steering.ts';

function untilItIs(scene: Scene, activity: string) {
  return scene.ticksUntil(() => firstEnemy(scene).enemy.activity === activity);
}

describe('a gnasher', () => {
  it('runs up, and bites as its wind-up ends', () => {
    const scene = new Scene('@......g');
    untilItIs(scene, 'winding-up');
    const ticks = scene.ticksUntil(() => harmTaken(scene));
    expect(ticks).toBe(ticksIn(ENEMIES.gnasher.windUpSeconds));
    expect(harmTaken(scene)).toBe(ENEMIES.gnasher.damage);
    expect(firstEnemy(scene).enemy.activity).toBe('attacking');
  });

  it('loses its bite to a strike', () => {
    const scene = new Scene('..@........');
    scene.add(makeEnemy('gnasher', 5), 40, 0);
    untilItIs(scene, 'winding-up');
    scene.press({ strike: 1 }).play(ticksIn(ENEMIES.gnasher.windUpSeconds));
    expect(scene.eventsOf('hurt').map(({ victim }) => victim)).toEqual(['gnasher']);
  });

  it('is stronger and bites harder when it is tougher', () => {
    const scene = new Scene('@....');
    expect(scene.add(makeEnemy('gnasher', 2), 30, 0).health?.max).toBe(ENEMIES.gnasher.health * 2);
    scene.ticksUntil(() => harmTaken(scene));
    expect(harmTaken(scene)).toBe(Math.round(ENEMIES.gnasher.damage * 1.5));
  });
});

describe('a spitter', () => {
  it('backs away from a player who is close', () => {
    const scene = makeImmortal(new Scene(ARENA));
    const spitter = scene.add(makeEnemy('spitter'), 20, 0);
    scene.play(300);
    expect(distanceFromHero(scene, spitter)).toBeGreaterThan(50);
  });

  it('spits across a pool', () => {
    const scene = new Scene('@.~~.s');
    scene.ticksUntil(() => harmTaken(scene));
    expect(scene.eventsOf('hurt')).toMatchObject([{ cause: 'spit', amount: ENEMIES.spitter.damage }]);
  });

  it('holds its fire behind rock', () => {
    expect(new Scene('@.#.s').play(300).eventsOf('shot')).toEqual([]);
  });

  it('comes onto the smallest screen before it spits', () => {
    const scene = new Scene(ARENA);
    const spitter = scene.add(makeEnemy('spitter'), 0, -150);
    untilItIs(scene, 'winding-up');
    expect(scene.hero.position.y - spitter.position.y).toBeLessThanOrEqual(VISIBLE_DOWN);
  });
});

describe('a rammer', () => {
  it('hurts once, when its body arrives, and ends with its back to the player', () => {
    const scene = new Scene('........@....r');
    untilItIs(scene, 'attacking');
    expect(harmTaken(scene)).toBe(0);
    untilItIs(scene, 'recovering');
    expect(harmTaken(scene)).toBe(ENEMIES.rammer.damage);
    scene.play(20, { fire: 1 });
    expect(scene.eventsOf('hurt').at(-1)).toMatchObject({ victim: 'rammer', cause: 'bolt' });
  });

  it('shrugs off shots from the front', () => {
    const scene = new Scene('@.....r');
    untilItIs(scene, 'winding-up');
    scene.play(30, { fire: 1 });
    expect(scene.eventsOf('shot-ended')[0]?.by).toBe('plating');
    expect(scene.eventsOf('hurt')).toEqual([]);
  });

  it('is stunned by rock', () => {
    const scene = new Scene('#.@...r');
    untilItIs(scene, 'stunned');
    expect(deedsOf(scene)).toEqual(['wind-up', 'charge', 'crash']);
    expect(untilItIs(scene, 'walking')).toBe(CRASH_TICKS - 1);
  });

  it('pulls up at a pool, and never charges across one', () => {
    const scene = new Scene('~.@...r');
    untilItIs(scene, 'recovering');
    expect(deedsOf(scene)).toEqual(['wind-up', 'charge']);
    expect(deedsOf(new Scene('@.~.r').play(300))).toEqual([]);
  });
});

describe('a lurker', () => {
  it('comes under rock and pools, and bursts up beneath the player', () => {
    const scene = new Scene('@.#~~#..l');
    scene.ticksUntil(() => harmTaken(scene));
    expect(deedsOf(scene)).toEqual(['burrow', 'wind-up', 'surface']);
    expect(scene.eventsOf('hurt')).toMatchObject([{ cause: 'burst', amount: ENEMIES.lurker.damage }]);
  });

  it('can be hit only between coming up and digging in again', () => {
    const scene = makeImmortal(new Scene('..@.......l'));
    untilItIs(scene, 'burrowed');
    scene.ticksUntil(() => firstEnemy(scene).enemy.activity === 'attacking', { fire: 1, aim: 1 });
    const hits = () => scene.eventsOf('hurt').filter(({ victim }) => victim === 'lurker');
    expect(hits().length).toBeLessThanOrEqual(1);
    scene.events = [];
    scene.play(10).press({ strike: 1 });
    expect(hits().at(-1)?.cause).toBe('strike');
    expect(untilItIs(scene, 'burrowed')).toBeGreaterThan(ticksIn(ENEMIES.lurker.recoverySeconds));
  });

  it('never comes up inside a wall that the player is pressed to', () => {
    const scene = makeImmortal(new Scene('..#@....l'));
    scene.play(900, { x: -FULL_MOVE });
    const edges = scene.eventsOf('alien').filter(({ deed }) => deed === 'surface');
    expect(edges.length).toBeGreaterThan(1);
    for (const { x } of edges) expect(x - ENEMIES.lurker.size / 2).toBeGreaterThan(64);
  });
});

describe('a caller', () => {
  it('hangs back and calls mites, up to a limit', () => {
    const scene = makeImmortal(new Scene(ARENA));
    const caller = scene.add(makeEnemy('caller'), 150, 0);
    scene.play(ticksIn(60));
    expect(scene.enemies.filter(({ enemy }) => enemy.kind === 'mite')).toHaveLength(MOST_MITES);
    expect(distanceFromHero(scene, caller)).toBeGreaterThan(60);
  });

  it('calls none if it dies first', () => {
    const scene = new Scene('@.....c');
    untilItIs(scene, 'winding-up');
    remove(firstEnemy(scene));
    expect(scene.play(200).enemies).toEqual([]);
  });

  it('flies over pools, and sets its mites on dry ground', () => {
    const scene = new Scene('@..~~~~~~~~~~~c');
    scene.ticksUntil(() => harmTaken(scene));
    for (const { x } of scene.eventsOf('arrived')) expect(x).toBeLessThan(64);
  });
});
