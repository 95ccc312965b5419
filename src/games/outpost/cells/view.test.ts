import { describe, expect, test } from 'vitest';
import type { Frame } from '../../../cartridge/art.ts';
import { CellBuffer } from '../../../draw/cells/surface.ts';
import { resolveSetup } from '../../../engine/setup.ts';
import { hazardFigure } from '../look.ts';
import { pictureOf } from '../picture.ts';
import { makeBoss, makeEnemy } from '../rules/aliens/index.ts';
import { applyKind } from '../rules/effects.ts';
import type { Blueprint } from '../rules/entity.ts';
import type { OutpostEvent } from '../rules/events.ts';
import { outpost } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { PLANET_IDS } from '../rules/planets.ts';
import { POWER_UP_KINDS, POWER_UPS, type PowerUpKind } from '../rules/power-up-kinds.ts';
import { sizeOfTerrain } from '../rules/terrain/terrain.ts';
import { placeWarning } from '../rules/warnings.ts';
import { entitiesWith, playerOf, spawn, sweep } from '../rules/world.ts';
import type { OutpostScene } from '../scene.ts';
import { POSES } from './aliens.ts';
import { art } from './art.ts';
import { EMBLEM } from './crew.ts';
import { LANDSCAPES } from './ground/landscapes.ts';
import { BADGES } from './pickups.ts';
import { PIXELS_PER_DOT } from './projection.ts';
import { FINE_SPRITES } from './sprites/fine.ts';
import { PAINTS } from './sprites/paints.ts';
import { DANGER } from './stage.ts';

const AFTER_THE_BANNER = 200;

function show() {
  const world = outpost.start(resolveSetup(outpost, { seed: 1 }));
  world.phaseTicks = AFTER_THE_BANNER;
  const hero = playerOf(world);
  const view = art.createView();
  const scene: OutpostScene = {
    prompt: undefined,
    speech: undefined,
    beltKeys: ['1', '2', '3', 'G', '5'],
    chosenSlot: undefined,
    aim: undefined,
    isAutoFiring: true,
  };
  const draw = (changes: Partial<Omit<Frame, 'state' | 'scene'>> = {}, width = 80, height = 22) => {
    const buffer = new CellBuffer(width, height);
    const frame = { seconds: 0, elapsed: 0, blend: 1, reducedMotion: false, isPreview: false, ...changes };
    view.draw(buffer.surface(), { ...frame, state: world, scene });
    return buffer;
  };
  const near = (x: number, y: number) => ({ x: hero.position.x + x, y: hero.position.y + y });
  const add = (blueprint: Blueprint, x: number, y: number) => spawn(world, blueprint, near(x, y));
  const apply = (kind: PowerUpKind) => {
    const events: OutpostEvent[] = [];
    applyKind(world, kind, hero, (event) => events.push(event));
    sweep(world);
    view.step(world, events);
  };
  return { world, hero, view, scene, draw, near, add, apply };
}

const textOf = (buffer: CellBuffer) => buffer.lines().join('\n');
const countOf = ({ inks, papers }: CellBuffer, colour: number) =>
  [...inks, ...papers].filter((shown) => shown === colour).length;

function cellOf(buffer: CellBuffer, char: string) {
  const index = buffer.chars.indexOf(char);
  return { x: index % buffer.width, y: Math.floor(index / buffer.width) };
}

describe('the cast', () => {
  test.each(Object.entries(POSES))(
    'the %s moves and attacks, in known paints',
    (_, { moving, attacking }) => {
      const poses = [...moving, attacking];
      expect(new Set(poses.map(({ rows }) => rows.join())).size).toBe(poses.length);
      for (const { rows, width } of poses) {
        for (const row of rows)
          expect(row).toMatch(new RegExp(`^[.${Object.keys(PAINTS).join('')}]{${width}}$`));
      }
    },
  );

  test('every fine sprite is drawn, and is about twice the size of the one that it stands for', () => {
    for (const [coarse, fine] of FINE_SPRITES) {
      expect(new Set(fine?.rows.map((row) => row.length)).size).toBe(1);
      expect(Math.abs((fine?.height ?? 0) / 2 - coarse.height)).toBeLessThanOrEqual(1);
    }
  });

  test('no two aliens share an outline', () => {
    const outlines = Object.values(POSES).map(({ moving }) => moving[0].rows.join().replace(/[^.k,]/g, '#'));
    expect(new Set(outlines).size).toBe(outlines.length);
  });

  test('every figure fits its row, and has characters of its own', () => {
    const fixtures = ['player', 'companion', 'laboratory', 'ship'];
    const figures = [...fixtures, ...Object.keys(POSES), ...POWER_UP_KINDS, ...PLANET_IDS.map(hazardFigure)];
    const lines = figures.map((figure) => {
      const buffer = new CellBuffer(7, 1);
      art.drawFigure(buffer.surface(), figure);
      return textOf(buffer).trim();
    });
    expect(new Set(lines).size).toBe(figures.length);
    expect(lines.filter((line) => line === '' || line.includes('…'))).toEqual([]);
  });

  test.each(PLANET_IDS)(
    "the %s's rock, pools and hazard differ from bare ground without colour",
    (planet) => {
      const { rock, pool, hazard } = LANDSCAPES[planet];
      expect(new Set([' ', rock.char, pool.char, hazard.char]).size).toBe(4);
    },
  );
});

describe('the camera', () => {
  test.each([
    [80, 22],
    [160, 48],
    [300, 22],
    [80, 100],
  ])('at %ix%i, pointing at the player finds the player', (width, height) => {
    const { hero, view, draw } = show();
    const { x, y } = view.locate(cellOf(draw({}, width, height), EMBLEM));
    expect(Math.abs(x - hero.position.x)).toBeLessThanOrEqual(PIXELS_PER_DOT / 2);
    expect(Math.abs(y - hero.position.y)).toBeLessThanOrEqual(PIXELS_PER_DOT);
  });

  test('it rests for a short step, and follows a walk', () => {
    const { hero, view, draw } = show();
    const cornerAfter = (pixels: number) => {
      hero.position.x += pixels;
      draw();
      return view.locate({ x: 0, y: 0 }).x;
    };
    const start = cornerAfter(0);
    expect(cornerAfter(12)).toBe(start);
    expect(cornerAfter(100)).toBeGreaterThan(start + 80);
  });

  test('a lobby card is all field, and keeps the player in view', () => {
    const { world, hero, draw } = show();
    const { width, height } = sizeOfTerrain(world.terrain);
    for (const place of [
      { x: 24, y: 24 },
      { x: width - 24, y: height - 24 },
    ]) {
      Object.assign(hero.position, place);
      expect(textOf(draw({ isPreview: true }, 14, 7))).toContain(EMBLEM);
    }
    expect(textOf(draw({ isPreview: true }))).not.toMatch(/Health|Snap|Lab/);
  });

  test('what is out of sight is marked on the edge that it lies beyond', () => {
    const { hero, draw, add } = show();
    hero.position.y += 130;
    add(makeBoss('hive-queen'), 200, 0);
    add(makeEnemy('gnasher', 1), -200, 0);
    const text = textOf(draw());
    expect(text).toMatch(/^◄.{58}BOSS►/m);
    expect(text.split('\n')[1]).toContain('▲Lab');
  });
});

test('the panel and the belt show health, stock, orders, counts and keys', () => {
  const { world, hero, draw } = show();
  hero.health.current = 35;
  Object.assign(world.stock, { health: 1, movement: 4 });
  world.orders.push('immunity', 'double-cross');
  world.belt.snap = 2;
  const text = textOf(draw());
  expect(text).toMatch(/Health +35\/100.*\n.*█{5}░{9}/);
  expect(text).toMatch(/Health +1 \n.*Movement +4/);
  expect(text).toContain(`${BADGES.immunity} ${BADGES['double-cross']}`);
  expect(text).toMatch(/2 +◄─► +×0 +3 +▲▲▲ +craft +G +─\*─ +×2/);
});

test('the prompt and the longest speech are shown whole, and hide no player', () => {
  const { scene, draw, near } = show();
  scene.prompt = { ...near(0, -10), key: 'F', text: 'Use Health' };
  scene.speech = { kind: 'lesson', text: 'word '.repeat(14).trim() };
  const text = textOf(draw());
  expect(text).toContain(' F  Use Health ');
  expect(text.match(/word/g)).toHaveLength(14);
  expect(text).toContain(EMBLEM);
});

test('in a close fight the prompt is whole, at the foot of the field, and no number covers an attacker', () => {
  const { world, view, scene, draw, add, near } = show();
  scene.prompt = { ...near(0, 0), key: 'F', text: 'Use Health' };
  const hit = (x: number, y: number, amount: number) => {
    const { id, position } = add(makeEnemy('gnasher', 1), x, y);
    view.step(world, [{ type: 'hurt', ...position, id, victim: 'gnasher', amount, cause: 'bolt' }]);
  };
  hit(0, 20, 37);
  hit(80, 20, 59);
  const buffer = draw();
  expect(buffer.lines()[19]).toContain(' F  Use Health ');
  expect([textOf(buffer).includes('37'), textOf(buffer).includes('59')]).toEqual([false, true]);
});

test("the player's own shot does not cover the emblem as it leaves", () => {
  const { world, hero, draw, add } = show();
  add(makeEnemy('gnasher', 1), 60, 0);
  outpost.step(world, [{ ...IDLE, fire: 1 }], () => undefined);
  const [bolt] = entitiesWith(world, 'shot');
  Object.assign(bolt.position, hero.position);
  expect(textOf(draw())).toContain(EMBLEM);
});

test('the panel counts apart those that are still to come, so Snap halves the rest', () => {
  const { world, draw, add, apply, near } = show();
  world.phase = 'wave';
  world.reserves.push('gnasher', 'spitter');
  placeWarning(
    world,
    { kind: 'arrival', at: near(90, 0), radius: 6, ticks: 60, brings: 'mite' },
    () => undefined,
  );
  for (const x of [-60, -40, 40, 60]) add(makeEnemy('gnasher', 1), x, 30);
  expect(textOf(draw())).toMatch(/Enemies +4 \n.*To come +3/);
  apply('snap');
  expect(textOf(draw())).toMatch(/Enemies +2 \n.*To come +3/);
});

test('a prompt covers no boss, and the auras little more of it than the player does', () => {
  const { scene, draw, add, apply, near } = show();
  add(makeBoss('hive-queen'), 0, 20);
  const bossShown = () => countOf(draw({ elapsed: 3 }), PAINTS.V);
  const plain = bossShown();
  scene.prompt = { ...near(0, 0), key: 'F', text: 'Craft' };
  apply('immunity');
  apply('double-damage');
  expect(plain).toBeGreaterThan(10);
  expect(bossShown()).toBeGreaterThanOrEqual(plain);
});

test.each([
  ['won', 'Homeward bound'],
  ['lost', 'Lost on Violet Mire'],
])('a run that is %s has its banner, and no prompt or speech', (outcome, caption) => {
  const { world, scene, draw, near } = show();
  scene.prompt = { ...near(0, 0), key: 'F', text: 'Take it' };
  scene.speech = { kind: 'lesson', text: 'Take it later.' };
  world.outcome = outcome;
  expect(textOf(draw())).toContain(caption);
  expect(textOf(draw())).not.toContain('Take it');
});

test('the fireworks of a win move by the clock of the frames, but not with reduced motion', () => {
  const { world, draw } = show();
  world.outcome = 'won';
  const twice = (reducedMotion: boolean) =>
    new Set([0.3, 0.3].map((elapsed) => textOf(draw({ elapsed, reducedMotion }))));
  expect([twice(false).size, twice(true).size]).toEqual([2, 1]);
  expect(textOf(draw()).match(/\*/g).length).toBeGreaterThan(20);
});

test.each(POWER_UP_KINDS)('%s says what it does when it takes effect', (kind) => {
  const { hero, draw, add, apply } = show();
  hero.health.current = 50;
  for (const x of [-60, 60]) add(makeEnemy('gnasher', 1), x, 30);
  apply(kind);
  expect(textOf(draw())).toContain(`${POWER_UPS[kind].name.toUpperCase()}: ${POWER_UPS[kind].summary}`);
});

test('a turned enemy is marked with its time, and wears none of its red', () => {
  const { draw, add, apply } = show();
  const enemy = add(makeEnemy('gnasher', 1), -40, 40);
  const hostile = countOf(draw(), PAINTS.r);
  apply('double-cross');
  expect(textOf(draw())).toContain('ALLY 12s');
  expect(countOf(draw(), PAINTS.r)).toBeLessThan(hostile);
  enemy.timers.length = 0;
  expect(textOf(draw())).not.toContain('ALLY');
});

test("a boss's bar empties with its health", () => {
  const { draw, add } = show();
  const { health } = add(makeBoss('void-eye'), 60, 0);
  if (health) health.current = health.max / 4;
  expect(draw().lines()[0]).toMatch(/VOID EYE ■{8}·{24}/);
});

test("a boss's rage is told in a word, and not only by its colour", () => {
  const { draw, add } = show();
  const { boss } = add(makeBoss('void-eye'), 60, 0);
  if (boss) boss.isEnraged = true;
  expect(draw().lines()[0]).toContain('ENRAGED VOID EYE');
});

test('a lane is outlined, and its arrows point the way of the attack', () => {
  const { world, draw, near } = show();
  expect(countOf(draw(), DANGER)).toBe(0);
  const lane = { heading: { x: -1, y: 0 }, length: 90 };
  placeWarning(world, { kind: 'charge', at: near(40, 40), radius: 8, lane, ticks: 60 }, () => undefined);
  expect(countOf(draw(), DANGER)).toBeGreaterThan((2 * lane.length) / PIXELS_PER_DOT);
  expect(textOf(draw())).toMatch(/(◄ {4}){3}◄/);
});

test('with reduced motion nothing blinks or flashes, not even Snap', () => {
  const { draw, add, apply } = show();
  const [{ health }] = [-60, 60].map((x) => add(makeEnemy('gnasher', 1), x, 40));
  const calm = draw({ reducedMotion: true });
  if (health) health.hurtTicks = 3;
  expect(draw({ reducedMotion: true, seconds: 7.3 })).toEqual(calm);
  expect(countOf(draw(), PAINTS.r)).toBeLessThan(countOf(calm, PAINTS.r));
  apply('snap');
  expect(countOf(draw(), LANDSCAPES.mire.soil)).toBeLessThan(countOf(calm, LANDSCAPES.mire.soil) / 2);
  expect(countOf(draw({ reducedMotion: true }), LANDSCAPES.mire.soil)).toBeGreaterThan(
    countOf(calm, LANDSCAPES.mire.soil) / 2,
  );
});

test('a final picture shows the player, and leaves out what it does not know', () => {
  const picture = pictureOf(show().world);
  const [known, odd] = [picture.figures, [...picture.figures, ['kraken', 150, 90] as const]].map(
    (figures) => {
      const buffer = new CellBuffer(28, 10);
      art.drawPicture(buffer.surface(), { ...picture, figures });
      return buffer;
    },
  );
  expect(countOf(known, PAINTS.O)).toBeGreaterThan(0);
  expect(odd).toEqual(known);
});
