import { describe, expect, test } from 'vitest';
import type { Frame } from '../../../cartridge/art.ts';
import { CellBuffer, type CellSurface } from '../../../draw/cells/surface.ts';
import { kindsIn } from '../../../engine/kinds.ts';
import { resolveSetup } from '../../../engine/setup.ts';
import { pictureOf } from '../picture.ts';
import { BOSSES } from '../rules/boss-kinds.ts';
import { FIELD } from '../rules/field.ts';
import { lastStand } from '../rules/game.ts';
import { layPeril } from '../rules/perils.ts';
import { ROBOTS } from '../rules/robot-kinds.ts';
import { spawnRobot } from '../rules/spawn.ts';
import { art } from './art.ts';
import { BADGES } from './pickups.ts';
import { DANGER } from './scene.ts';
import { BOSS_POSES } from './sprites/bosses.ts';
import { ROBOT_POSES } from './sprites/robots.ts';

const UNITS_PER_DOT = 20;

function show(mode = 'classic') {
  const state = lastStand.start(resolveSetup(lastStand, { mode, seed: 1 }));
  const view = art.createView();
  const draw = (changes: Partial<Omit<Frame, 'state' | 'scene'>> = {}, width = 80, height = 22) => {
    const buffer = new CellBuffer(width, height);
    const frame = { seconds: 0, elapsed: 0, blend: 1, reducedMotion: false, isPreview: false, ...changes };
    view.draw(buffer.surface(), { ...frame, state, scene: undefined });
    return buffer;
  };
  return { state, hero: state.heroes[0], view, draw };
}

const textOf = (buffer: CellBuffer) => buffer.lines().join('\n');

function coloursOn(surface: CellSurface) {
  const colours = new Set<number>();
  surface.recolour((colour) => {
    colours.add(colour);
    return colour;
  });
  return [...colours];
}

function cellOf(buffer: CellBuffer, char: string) {
  const index = buffer.chars.indexOf(char);
  return { x: index % buffer.width, y: Math.floor(index / buffer.width) };
}

describe('sprites', () => {
  const cast = [
    ...kindsIn(ROBOTS).map((kind) => ({ kind, size: ROBOTS[kind], poses: ROBOT_POSES[kind] })),
    ...kindsIn(BOSSES).map((kind) => ({ kind, size: BOSSES[kind], poses: BOSS_POSES[kind] })),
  ];

  test.each(cast)('the $kind moves, and is as large as its box, but for its flames', ({ size, poses }) => {
    expect(poses.calm[1]).not.toEqual(poses.calm[0]);
    for (const { rows, width, height } of [...poses.calm, ...(poses.roused ?? [])]) {
      expect(rows.map((row) => row.length)).toEqual(rows.map(() => width));
      expect(Math.abs(width - size.width / UNITS_PER_DOT)).toBeLessThanOrEqual(2.5);
      expect(Math.abs(height - size.height / UNITS_PER_DOT)).toBeLessThanOrEqual(1);
    }
  });

  test('no two pickups share a badge', () => {
    expect(new Set(Object.values(BADGES)).size).toBe(Object.keys(BADGES).length);
  });
});

test.each([
  [80, 22],
  [160, 48],
  [200, 22],
  [80, 60],
])('at %ix%i, pointing at the hero finds the hero', (width, height) => {
  const { hero, view, draw } = show();
  Object.assign(hero, { x: 1210, y: 310 });
  const { x, y } = view.locate(cellOf(draw({}, width, height), '♥'));
  expect(Math.abs(x - hero.x)).toBeLessThanOrEqual(UNITS_PER_DOT / 2);
  expect(Math.abs(y - hero.y)).toBeLessThanOrEqual(UNITS_PER_DOT);
});

test('enemy fire shows over the hero', () => {
  const { state, hero, draw } = show();
  state.shots.push({ kind: 'orb', x: hero.x, y: hero.y, vx: 0, vy: 0, isGrazed: false });
  expect(textOf(draw())).toContain('()');
  expect(textOf(draw())).not.toContain('♥');
});

test('a warden shows its health, even at the top of the field', () => {
  const { state, draw } = show();
  spawnRobot(state, 'warden', { x: 1000, y: ROBOTS.warden.height / 2 }).health = 3;
  expect(textOf(draw())).toContain('♥♥♥·· 3/5');
});

test("no robot hides a warden's health", () => {
  const { state, draw } = show();
  spawnRobot(state, 'warden', { x: 1000, y: 400 }).health = 3;
  spawnRobot(state, 'drone', { x: 1000, y: 270 });
  expect(textOf(draw())).toContain('♥♥♥·· 3/5');
});

test('an enemy that attacks never wears the pink of its fire', () => {
  const { state, draw } = show();
  spawnRobot(state, 'bulwark', { x: 1000, y: 400 }).action = 'attacking';
  expect(coloursOn(draw().surface())).not.toContain(DANGER);
});

test('a cleared stage shows its bonus, and the last one is a victory', () => {
  const { state, view, draw } = show('onslaught');
  state.phase = 'cleared';
  view.step(state, [{ type: 'stage-clear', stage: 1, points: 4500 }]);
  expect(textOf(draw())).toContain('Sunset Ruins  ·  Bonus +4500');
  state.level = 5;
  expect(textOf(draw())).toContain('The robots are beaten  ·  Bonus +4500');
});

test("a shark's dash is marked along its row before it comes", () => {
  const { state, draw } = show();
  const shark = spawnRobot(state, 'shark', { x: 1400, y: 800 });
  expect(textOf(draw())).not.toMatch(/[◄!]/);
  shark.action = 'warning';
  expect(draw().lines()[19]).toMatch(/^(◄╌{5}){10}/);
  expect(textOf(draw())).toContain('!!!');
});

test('a hazard is framed while it warns, and filled when it strikes', () => {
  const { state, draw } = show();
  layPeril(state, 'lava', { x: 0, y: FIELD.height }, () => undefined);
  expect(draw().lines()[21]).toBe(`╰${'─'.repeat(78)}╯`);
  state.hazards[0].warningTicks = 0;
  expect(textOf(draw())).not.toContain('╰');
  expect(textOf(draw())).toContain('≈≈');
});

test('lava is bright from edge to edge, so that without colour it shows no way through', () => {
  const { state, draw } = show();
  layPeril(state, 'lava', { x: 0, y: FIELD.height }, () => undefined);
  state.hazards[0].warningTicks = 0;
  const lava = draw().surface().region({ x: 0, y: 14, width: 80, height: 8 });
  expect(Math.min(...coloursOn(lava).map((colour) => colour >> 16))).toBeGreaterThan(200);
});

test("Classic's scenery follows the level in the middle of a run", () => {
  const [running, fresh] = [show(), show()];
  const first = running.draw();
  running.state.level = 12;
  fresh.state.level = 12;
  expect(running.draw()).not.toEqual(first);
  expect(running.draw()).toEqual(fresh.draw());
});

test("in co-op, one row holds both heroes' lives and arms, and the combo", () => {
  const { state, draw } = show('coop');
  Object.assign(state.heroes[1], { weapon: 'rockets', weaponLevel: 3, bombs: 1, lives: 2 });
  state.combo.multiplier = 4;
  expect(draw().lines()[21]).toMatch(/P1 ♥3 Blaster Lv1 +Bombs 2 +Combo x4 ─+ +P2 ♥2 Rockets Lv3 +Bombs 1/);
});

test('with reduced motion nothing flashes, blinks or scrolls', () => {
  const { state, view, draw } = show();
  const calm = draw({ reducedMotion: true });
  view.step(state, [{ type: 'bomb', player: 0, x: 800, y: 450 }]);
  expect(draw()).not.toEqual(calm);
  expect(draw({ reducedMotion: true, seconds: 7.3 })).toEqual(calm);

  const rotor = spawnRobot(state, 'rotor', { x: 1000, y: 300 });
  const unhurt = draw({ reducedMotion: true });
  rotor.hurtTicks = 3;
  expect(draw({ reducedMotion: true })).toEqual(unhurt);
});

test('a lobby card keeps the hero in view', () => {
  const { hero, draw } = show();
  for (const place of [
    { x: 55, y: 55 },
    { x: 1545, y: 845 },
  ]) {
    Object.assign(hero, place);
    expect(textOf(draw({ isPreview: true }, 14, 7))).toContain('♥');
  }
});

test('a final picture leaves out what it does not know', () => {
  const picture = pictureOf(show().state);
  const [known, odd] = [picture.figures, [...picture.figures, ['kraken', 9, 9] as const]].map((figures) => {
    const buffer = new CellBuffer(28, 10);
    art.drawPicture(buffer.surface(), { ...picture, figures });
    return buffer;
  });
  expect(odd).toEqual(known);
});
