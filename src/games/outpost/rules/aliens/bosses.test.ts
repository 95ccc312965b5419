import { describe, expect, it } from 'vitest';
import { ticksIn } from '../../../../engine/time.ts';
import { Scene } from '../scene.fixture.ts';
import { remove } from '../world.ts';
import { FRUITFUL_ROUNDS, MOST_MINIONS } from './attacks/summon.ts';
import { BOSS_KINDS, BOSSES, type BossKind } from './boss-kinds.ts';
import { makeBoss } from './index.ts';
import { ARENA, bossOf, deedsOf, makeImmortal } from './scenes.fixture.ts';

function meet(kind: BossKind) {
  const scene = makeImmortal(new Scene(ARENA));
  scene.add(makeBoss(kind), 90, 0);
  return scene;
}

/** Plays with every minion removed as it arrives. */
function duel(scene: Scene, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) for (const minion of scene.play(1).enemies) remove(minion);
  return scene;
}

describe.each(BOSS_KINDS)('the boss %s', (kind) => {
  const { attacks, minions } = BOSSES[kind];

  it('makes each of its attacks in turn, with an opening after each', () => {
    const scene = meet(kind);
    const { boss } = bossOf(scene);
    const isOpen = () => boss.activity === 'recovering' || boss.activity === 'stunned';
    for (const attack of attacks) {
      scene.ticksUntil(() => boss.activity === 'attacking');
      expect(boss.attack).toBe(attack);
      scene.ticksUntil(isOpen);
      expect(scene.ticksUntil(() => !isOpen())).toBeGreaterThanOrEqual(ticksIn(0.6));
      for (const minion of scene.enemies) remove(minion);
    }
  });

  it('is fiercer from half health', () => {
    const threats = [1, 0.5].map((share) => {
      const scene = meet(kind);
      const { health } = bossOf(scene);
      health.current = Math.floor(health.max * share);
      duel(scene, ticksIn(40));
      expect(deedsOf(scene).filter((deed) => deed === 'rage')).toHaveLength(share === 1 ? 0 : 1);
      return scene.eventsOf('warned').length + scene.eventsOf('shot').length;
    });
    expect(threats[1]).toBeGreaterThan((threats[0] ?? Infinity) * 1.3);
  });

  it('brings minions, up to a limit', () => {
    const scene = meet(kind);
    scene.ticksUntil(() => scene.enemies.length > 0);
    expect(scene.enemies.map(({ enemy }) => enemy.kind)).toEqual(minions);
    expect(scene.play(ticksIn(120)).enemies).toHaveLength(MOST_MINIONS);
  });

  it('brings only mites to a player who draws the fight out', () => {
    const scene = meet(kind);
    bossOf(scene).boss.attacksMade = attacks.length * FRUITFUL_ROUNDS;
    scene.ticksUntil(() => scene.enemies.length > 0);
    expect(new Set(scene.enemies.map(({ enemy }) => enemy.kind))).toEqual(new Set(['mite']));
  });
});
