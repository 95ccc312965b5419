import { describe, expect, it } from 'vitest';
import { ticksIn } from '../../../../engine/time.ts';
import { makeHealth } from '../components.ts';
import { Scene } from '../scene.fixture.ts';
import { isTurned } from '../sides.ts';
import { ENEMIES } from './enemy-kinds.ts';
import { makeBoss, makeEnemy } from './index.ts';
import {
  ARENA,
  bossOf,
  distanceFromHero,
  firstEnemy,
  harmTaken,
  makeImmortal,
  turn,
} from './scenes.fixture.ts';

const TURNED_TICKS = ticksIn(12);

describe('a turned enemy', () => {
  it.each(['gnasher', 'spitter', 'rammer', 'lurker', 'caller'] as const)('is worth its price: %s', (kind) => {
    const scene = makeImmortal(new Scene(ARENA));
    const turncoat = turn(scene.add(makeEnemy(kind), 60, 0));
    for (let index = 0; index < 8; index++) scene.add(makeEnemy('gnasher'), 130, index * 16 - 56);
    scene.play(TURNED_TICKS - 1);
    expect(scene.eventsOf('defeated').filter(({ id }) => id !== turncoat.id).length).toBeGreaterThanOrEqual(
      4,
    );
    expect(turncoat.isGone).toBe(false);
  });

  it('draws the attacks of those near it, even if the player is nearer', () => {
    const scene = new Scene(ARENA);
    const turncoat = turn(scene.add(makeEnemy('spitter'), 90, 0));
    scene.add({ ...makeEnemy('spitter'), health: makeHealth(5000) }, 30, 0);
    scene.play(300);
    expect(scene.eventsOf('hurt').some(({ id }) => id === turncoat.id)).toBe(true);
    expect(harmTaken(scene)).toBe(0);
  });

  it('attacks a boss', () => {
    const scene = new Scene(ARENA);
    turn(scene.add(makeEnemy('gnasher'), 60, 0));
    scene.add(makeBoss('hive-queen'), 140, 0);
    const { health } = bossOf(scene.play(200));
    expect(health.max - health.current).toBeGreaterThan(ENEMIES.gnasher.damage * 5);
  });

  it('drops the bite that it was winding up', () => {
    const scene = new Scene('@..g');
    scene.ticksUntil(() => firstEnemy(scene).enemy.activity === 'winding-up');
    turn(firstEnemy(scene));
    expect(firstEnemy(scene.play(1)).enemy.activity).toBe('walking');
    expect(harmTaken(scene.play(100))).toBe(0);
  });

  it('follows the player while it has no one to fight, and bites once it turns back', () => {
    const scene = new Scene('@............g');
    const turncoat = turn(firstEnemy(scene));
    scene.ticksUntil(() => !isTurned(turncoat));
    expect(scene.eventsOf('alien')).toEqual([]);
    expect(distanceFromHero(scene, turncoat)).toBeLessThan(50);
    scene.ticksUntil(() => harmTaken(scene));
    expect(harmTaken(scene)).toBe(ENEMIES.gnasher.damage);
  });
});
