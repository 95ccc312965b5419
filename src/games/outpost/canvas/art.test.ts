import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { type Call, record, stubCanvas } from '../../../draw/canvas/recorder.fixture.ts';
import { Stamper } from '../../../draw/canvas/stamper.ts';
import type { Point } from '../../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { cartridge } from '../cartridge.ts';
import { makeBoss, makeEnemy } from '../rules/aliens/index.ts';
import { applyKind } from '../rules/effects.ts';
import type { OutpostInput } from '../rules/input.ts';
import { PLANET_IDS, PLANETS, type PlanetId } from '../rules/planets.ts';
import { POWER_UP_KINDS, type PowerUpKind } from '../rules/power-up-kinds.ts';
import { Scene } from '../rules/scene.fixture.ts';
import { art } from './art.ts';
import { dressed } from './sprites/coats.ts';
import { PLAYER } from './sprites/crew.ts';
import { ICONS } from './sprites/icons.ts';
import { LABORATORY } from './sprites/laboratory.ts';
import { SHIP } from './sprites/ship.ts';
import type { OutpostFrame } from './stage.ts';

// The ground has tests of its own, and would bury the actors' stamps under its own.
vi.mock('./ground/index.ts', () => ({
  Ground: class {
    constructor(readonly terrain: unknown) {}
    draw() {}
    drawWeather() {}
    propsIn = () => [];
  },
}));

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

const WIDTH = 1280;
const HEIGHT = 626;
const PLAIN = `${'.'.repeat(60)} `.repeat(15);
const ARENA = `${PLAIN} ${'.'.repeat(22)}L.......@.......S ${PLAIN}`;

function watch(planet: PlanetId = 'mire') {
  const scene = new Scene(ARENA, { planet });
  const view = art.createView();
  const step = (ticks = 1, input: Partial<OutpostInput> = {}) => {
    for (let tick = 0; tick < ticks; tick++) {
      scene.press(input);
      view.step(scene.world, scene.events.splice(0));
    }
  };
  const draw = (frame: Partial<OutpostFrame> = {}, width = WIDTH, height = HEIGHT) => {
    const clock = { seconds: scene.world.ticks / TICKS_PER_SECOND, elapsed: 0, blend: 1 };
    const rest = { state: scene.world, scene: undefined, reducedMotion: false, isPreview: false };
    return record(width, height, (surface) => view.draw(surface, { ...clock, ...rest, ...frame }));
  };
  const stamps = (frame: Partial<OutpostFrame> = {}) => {
    const spy = vi.spyOn(Stamper.prototype, 'stamp');
    draw(frame);
    const calls = [...spy.mock.calls];
    spy.mockRestore();
    return calls;
  };
  const keys = (frame: Partial<OutpostFrame>) => stamps(frame).map(([{ key }]) => key);
  /** The stamps of one frame whose sprite's key holds some words. */
  const find = (words: string, frame: Partial<OutpostFrame> = {}): Point[] =>
    stamps(frame)
      .filter(([{ key }]) => key.includes(words))
      .map(([, { x, y }]) => ({ x, y }));
  const apply = (kind: PowerUpKind) => applyKind(scene.world, kind, scene.hero, scene.emit);
  return { scene, view, step, draw, stamps, keys, find, apply };
}

function washesOf(calls: Call[]) {
  return calls.filter(([name, , , width]) => name === 'fillRect' && width === WIDTH);
}

describe('the canvas view', () => {
  it.each(PLANET_IDS)('draws the boss of %s, changes no state, and stands still in a pause', (planet) => {
    const { scene, step, draw } = watch(planet);
    scene.add(makeBoss(PLANETS[planet].boss), 70);
    scene.hero.player.lives = 99;
    for (let look = 0; look < 12; look++) {
      step(53, { fire: look % 2, strike: look % 2, x: look % 3 });
      const before = JSON.stringify(scene.world);
      const frame = JSON.stringify(draw({ elapsed: 0.3, blend: 0.5 }));
      expect(JSON.stringify(draw({ blend: 0.5 }))).toBe(frame);
      expect(JSON.stringify(scene.world)).toBe(before);
    }
  });

  it.each([
    [1280, 626, 3],
    [3840, 2066, 10],
    [1080, 1800, 5],
    [100, 60, 1],
  ])('centres the player on %i by %i, at a scale of %i', (width, height, scale) => {
    const { scene, view, draw } = watch();
    draw({}, width, height);
    const { x, y } = scene.hero.position;
    expect(view.locate({ x: width / 2 + 10 * scale, y: height / 2 })).toEqual({ x: x + 10, y });
  });

  it('draws a shot between its last two steps', () => {
    const { step, find } = watch();
    step(8, { fire: 1, aim: 1 });
    const [from = 0, middle = 0, to = 0] = [0, 0.5, 1].map((blend) => find('light', { blend }).at(-1)?.x);
    expect(to).toBeGreaterThan(from);
    expect(middle).toBeCloseTo((from + to) / 2);
  });

  it('leaves out an enemy that is out of sight, and points to the last ones', () => {
    const { scene, find } = watch();
    const badges = find('badge').length;
    scene.add(makeEnemy('gnasher'), 400);
    expect([find('grounded').length, find('badge').length]).toEqual([0, badges + 1]);
    for (const x of [40, 60, 80]) scene.add(makeEnemy('gnasher'), x);
    expect([find('grounded').length, find('badge').length]).toEqual([3, badges]);
  });

  it.each(POWER_UP_KINDS)('shows the icon of %s as it takes effect', (kind) => {
    const { scene, step, find, apply } = watch();
    scene.hero.health.current = 1;
    for (const x of [60, 80]) scene.add(makeEnemy('gnasher'), x);
    apply(kind);
    step();
    expect(find(dressed(ICONS[kind]).key)).toHaveLength(1);
  });

  it("blinks Immunity's bubble only as it runs out, and never with reduced motion", () => {
    const { step, find, apply } = watch();
    const looks = (reducedMotion: boolean) =>
      new Set(
        [7, 7, 7].map((ticks) => {
          step(ticks);
          return find('bubble', { reducedMotion }).length;
        }),
      );
    apply('immunity');
    expect(looks(false)).toEqual(new Set([1]));
    step(4 * TICKS_PER_SECOND);
    expect([looks(false), looks(true)]).toEqual([new Set([0, 1]), new Set([1])]);
  });

  it("counts down a turned enemy's seconds", () => {
    const { scene, step, find, apply } = watch();
    scene.add(makeEnemy('gnasher'), 60);
    apply('double-cross');
    step(4 * TICKS_PER_SECOND);
    expect(find('ALLY 8s')).toHaveLength(1);
  });

  it("turns Snap's victims to dust, with no flash or shake under reduced motion", () => {
    const { scene, view, step, draw, find, apply } = watch();
    for (const x of [40, 60, 80, 100]) scene.add(makeEnemy('gnasher'), x);
    draw();
    const pointed = view.locate({ x: 0, y: 0 });
    apply('snap');
    step();
    expect(find('dust', { elapsed: 0.1, reducedMotion: true })).toHaveLength(2);
    expect(washesOf(draw({ reducedMotion: true }))).toEqual([]);
    expect(washesOf(draw())).not.toEqual([]);
    expect(view.locate({ x: 0, y: 0 })).toEqual(pointed);
    expect(find('dust', { elapsed: 2 })).toEqual([]);
  });

  it('shows only the newest number over a victim', () => {
    const { scene, view, find } = watch();
    const hit = {
      type: 'hurt',
      victim: 'gnasher',
      amount: 10,
      cause: 'bolt',
      isDoubled: false,
      y: 0,
    } as const;
    view.step(scene.world, [
      { ...hit, id: 7, x: 1 },
      { ...hit, id: 7, x: 2 },
      { ...hit, id: 8, x: 3 },
    ]);
    expect(find('"paints":{"w"').map(({ x }) => x)).toEqual([2, 3]);
  });

  it("shows the scene's words, but none in a preview or once the run is over", () => {
    const { scene, find } = watch();
    const words = {
      prompt: { key: 'F', text: 'Take it', ...scene.hero.position },
      speech: { kind: 'refusal', text: 'Take it later.' } as const,
      beltKeys: [],
      chosenSlot: undefined,
      aim: undefined,
      isAutoFiring: true,
    };
    expect(find('Take it', { scene: words })).toHaveLength(2);
    expect(find('Take it', { scene: words, isPreview: true })).toEqual([]);
    scene.world.outcome = 'lost';
    expect(find('Take it', { scene: words })).toEqual([]);
  });

  it('draws the player over a pack, and an alien over the prompt', () => {
    const { scene, keys } = watch();
    scene.add(makeEnemy('gnasher'), 0, 18);
    const drawn = keys({ scene: { prompt: { key: 'F', text: 'Craft', ...scene.hero.position } } });
    const last = (words: string) => drawn.findLastIndex((key) => key.includes(words));
    expect(last('prompt')).toBeGreaterThan(0);
    expect(last('grounded')).toBeGreaterThan(last('prompt'));
    expect(last(dressed(PLAYER.front.stand[0]).key)).toBeGreaterThan(last('grounded'));
  });

  it('lets a boss show through the laboratory only from behind it', () => {
    const { scene, stamps, find } = watch();
    const opacity = () => stamps().find(([{ key }]) => key === dressed(LABORATORY.rest[0]).key)[2].opacity;
    expect(find('Laboratory')).toHaveLength(1);
    const boss = scene.add(makeBoss('hive-queen'), -128, 40);
    expect(opacity()).toBe(1);
    boss.position.y -= 75;
    expect(opacity()).toBeLessThan(0.5);
    expect(find('Laboratory')).toEqual([]);
  });

  it("leaves out a flier's shadow only in a throng", () => {
    const { scene, stamps } = watch();
    const stampsOf = (callers: number) => {
      const before = stamps().length;
      for (let added = 0; added < callers; added++) scene.add(makeEnemy('caller'), 60);
      return stamps().length - before;
    };
    stampsOf(1);
    expect(stampsOf(10)).toBe(20);
    stampsOf(100);
    expect(stampsOf(10)).toBe(10);
  });

  it('says that a life is lost, and then that the game is over', () => {
    const { scene, step, find } = watch();
    for (const words of ['Life lost 2 left', 'Life lost 1 left', 'Game over Lost on Violet Mire']) {
      scene.hero.health.current = 0;
      step();
      expect(find(words, { elapsed: 0.5 })).toHaveLength(1);
    }
  });

  it('flies the ship among fireworks after a win, by the clock of the frames', () => {
    const { scene, find } = watch('hollow');
    expect(find('Victory')).toEqual([]);
    scene.world.outcome = 'won';
    const [early] = find(dressed(SHIP.shut).key);
    expect(find('Victory', { elapsed: 1 })).toHaveLength(1);
    expect(find(dressed(SHIP.shut).key)[0].y).toBeLessThan(early.y);
    expect(find('speck').length).toBeGreaterThan(100);
  });

  it('shows the fireworks at once if it begins, paused, after the win', () => {
    const { scene, find } = watch('hollow');
    scene.world.outcome = 'won';
    expect(find('speck').length).toBeGreaterThan(100);
  });
});

describe('the still art', () => {
  it('has every figure of the help, and leaves out one that it does not know', () => {
    const drawn = (figure: string) => record(90, 50, (surface) => art.drawFigure(surface, figure));
    for (const { figure } of cartridge.help.legends.flatMap((legend) => legend.entries)) {
      expect(drawn(figure).map(([name]) => name)).toContain('fillRect');
    }
    expect(drawn('unknown')).toEqual([]);
  });

  it("centres a picture's figures where they stood", () => {
    const figures = [['snap', 100, 50] as const, ['unknown', 0, 0] as const];
    const calls = record(320, 180, (surface) =>
      art.drawPicture(surface, { width: 320, height: 180, scenery: 'mire', figures }),
    );
    expect(calls.at(-1)?.slice(2)).toEqual([93, 43, 15, 15]);
  });
});
