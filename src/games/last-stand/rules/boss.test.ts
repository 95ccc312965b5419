import { describe, expect, test } from 'vitest';
import { overlaps } from '../../../engine/broad-phase.ts';
import { REACTION_TICKS } from '../../../engine/reaction.ts';
import { ticksIn } from '../../../engine/time.ts';
import { BOSSES } from './boss-kinds.ts';
import { HERO_HIT_BOX, HERO_SIZE, HERO_SPEED, keptOnField, perTick } from './field.ts';
import { layPeril } from './perils.ts';
import { FIRE, onslaught, Scene } from './scene.fixture.ts';
import { fireWall } from './shots.ts';
import { STAGES } from './stages.ts';
import type { Hazard } from './state.ts';

/** A terminal's latched key. */
const GLIDE = perTick(HERO_SPEED) * (5 / 8);
const WAYS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;
const PLACES = [55, 240, 800, 1545].flatMap((x) => [55, 200, 450, 845].map((y) => ({ x, y })));

function duel(stage: number, phase = 0): Scene {
  const game = new Scene('onslaught', stage).duel();
  game.boss.phase = phase;
  game.boss.attack = BOSSES[game.boss.kind].phases[phase]?.[0] ?? game.boss.attack;
  return game;
}

function canGlideOutOf(hazard: Hazard, from: { x: number; y: number }): boolean {
  const reach = (hazard.warningTotal - REACTION_TICKS) * GLIDE;
  return WAYS.some(([x, y]) => {
    const end = keptOnField({ x: from.x + x * reach, y: from.y + y * reach }, HERO_SIZE);
    return !overlaps(end, HERO_HIT_BOX, hazard, hazard);
  });
}

describe.each(STAGES.map(({ boss }, index) => ({ boss, stage: index + 1 })))('$boss', ({ boss, stage }) => {
  test.each([0, 1, 2])(
    'in phase %i makes its attacks in turn, and warns of each before any harm',
    (phase) => {
      const game = duel(stage, phase).ghostly();
      for (const attack of BOSSES[boss].phases[phase] ?? []) {
        const from = game.events.length;
        expect(game.until('boss-warning').attack).toBe(attack);
        const { nextId, ticks } = game.state;
        const fired = game.all('boss-fire').length;
        while (game.boss.actionTicks > 1) game.tick();
        expect(game.all('boss-fire')).toHaveLength(fired);
        expect(game.state.nextId).toBe(nextId);
        expect(game.until('boss-attack').attack).toBe(attack);
        expect(game.state.ticks - ticks).toBeGreaterThanOrEqual(ticksIn(0.8));
        while (game.boss.action === 'attacking') game.tick();
        const thrown = game.all('boss-fire', from).length + game.all('hazard-warning', from).length;
        expect(thrown + game.state.nextId - nextId).toBeGreaterThan(0);
      }
    },
  );

  test('rages at each third of its health, and falls taking its fire with it', () => {
    const game = duel(stage).ghostly().give('rockets');
    const { maxHealth } = game.boss;
    for (const left of [2 / 3, 1 / 3]) {
      game.until('boss-phase', FIRE);
      const { health } = game.boss;
      expect(health / maxHealth).toBeCloseTo(left, 1);
      expect(game.wait(1.5, FIRE).boss.health).toBe(health);
    }
    expect(game.until('boss-down', FIRE).points).toBeGreaterThanOrEqual(5000 * stage);
    expect(game.state).toMatchObject({ shots: [], hazards: [], robots: [] });
    expect(game.until('stage-clear').stage).toBe(stage);
  });

  test.each([
    { x: 55, y: 55 },
    { x: 55, y: 845 },
    { x: 240, y: 450 },
    { x: 1545, y: 55 },
  ])('leaves no safe place at $x, $y', (place) => {
    const game = duel(stage, 1);
    Object.assign(game.hero, place);
    expect(game.wait(40).hero.lives).toBeLessThan(3);
  });
});

test('no two bosses share an attack', () => {
  const attacks = Object.values(BOSSES).flatMap(({ phases }) => [...new Set(phases.flat())]);
  expect(new Set(attacks).size).toBe(attacks.length);
});

test("a boss's touch hurts the hero, and not the boss", () => {
  const game = duel(1);
  Object.assign(game.hero, { x: game.boss.x, y: game.boss.y });
  expect(game.tick().hero.lives).toBe(2);
  expect(game.boss.health).toBe(game.boss.maxHealth);
});

test('the Furnace turns plain bullets away while it rests', () => {
  const game = duel(3).ghostly();
  game.hero.x = 1000;
  game.until('boss-warning', FIRE);
  expect(game.all('deflect').length).toBeGreaterThan(game.all('boss-hit').length * 3);
  expect(game.wait(1, FIRE).boss.health).toBeLessThan(game.boss.maxHealth - 10);
});

test('the Leviathan charges the whole length of the lane that it marks, and comes back inside it', () => {
  const game = duel(2).ghostly();
  game.hero.y = 130;
  const lane = game.until('hazard-warning');
  expect(lane).toMatchObject({ kind: 'lane', y: 130 });
  game.until('boss-attack');
  const track = [];
  while (game.boss.action === 'attacking') track.push({ ...game.tick().boss });
  expect(Math.min(...track.map(({ x }) => x))).toBeLessThan(-210);
  expect(track.filter(({ y }) => Math.abs(y - lane.y) > 10)).toEqual([]);
  expect(game.boss.x).toBeCloseTo(1320, -2);
});

describe('with coarse steering', () => {
  test.each(['level-beam', 'upright-beam', 'slam', 'geyser', 'lightning', 'lava'] as const)(
    'a %s hurts only after its warning, and a late, gliding hero gets out from anywhere',
    (peril) => {
      const game = onslaught();
      for (const place of PLACES) layPeril(game.state, peril, place, () => {});
      expect(
        game.state.hazards.filter((hazard, index) => !canGlideOutOf(hazard, PLACES[index] ?? hazard)),
      ).toEqual([]);
      game.hero.y = 200;
      game.until('life-lost');
      expect(game.events.at(-2)?.type).toBe('hazard-strike');
    },
  );

  test("a wall's gap takes a hero who is four dots off its middle", () => {
    for (const miss of [-80, 0, 80, 200]) {
      const game = onslaught();
      fireWall(game.state, 'orb', game.hero.y + miss);
      expect(game.wait(5).hero.lives).toBe(miss > 80 ? 2 : 3);
    }
  });
});
