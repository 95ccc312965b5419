import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { type Call, record, stubCanvas } from '../../../draw/canvas/recorder.fixture.ts';
import type { Point } from '../../../engine/geometry.ts';
import { kindsIn } from '../../../engine/kinds.ts';
import { resolveSetup } from '../../../engine/setup.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { Run } from '../../../replay/run.ts';
import { cartridge } from '../cartridge.ts';
import { summonBoss } from '../rules/boss.ts';
import { BOSSES } from '../rules/boss-kinds.ts';
import { lastStand } from '../rules/game.ts';
import { IDLE } from '../rules/input.ts';
import { beginPhase } from '../rules/phase.ts';
import { entryX, spawnRobot } from '../rules/spawn.ts';
import type { Phase } from '../rules/state.ts';
import { art } from './art.ts';
import type { LastStandFrame } from './layer.ts';

// The scenery has tests of its own, and would bury the actors' stamps under its own.
vi.mock('./scenery/index.ts', () => ({
  Scenery: class {
    draw() {}
  },
  drawBackdrop() {},
}));

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

/** The field at full size, with 200 to spare at each side. */
const WIDTH = 2000;
const HEIGHT = 900;

function watch(mode: string) {
  const run = new Run(lastStand, resolveSetup(lastStand, { mode, seed: 3 }));
  const view = art.createView();
  const step = (input = IDLE) => {
    run.step(run.state.heroes.map(() => input));
    view.step(run.state, run.events);
  };
  const draw = (frame: Partial<LastStandFrame> = {}, width = WIDTH) => {
    const clock = { seconds: run.ticks / TICKS_PER_SECOND, elapsed: 0, blend: 1 };
    const rest = { state: run.state, scene: undefined, reducedMotion: false, isPreview: false };
    return record(width, HEIGHT, (surface) => view.draw(surface, { ...clock, ...rest, ...frame }));
  };
  return { state: run.state, view, step, draw };
}

function stampsOf(calls: Call[]) {
  return calls.filter(([name]) => name === 'drawImage').map(([, , x, y]) => ({ x: Number(x), y: Number(y) }));
}

describe('the canvas view', () => {
  it.each(kindsIn(BOSSES))('draws a fight with %s, changes no state, and stands still in a pause', (kind) => {
    const { state, step, draw } = watch('coop');
    beginPhase(state, 'boss');
    summonBoss(state, kind);
    if (state.boss) Object.assign(state.boss, { phase: 2, health: state.boss.maxHealth / 3 });
    for (const hero of state.heroes) hero.lives = 99;
    for (let look = 0; look < 16; look++) {
      for (let tick = 0; tick < 67; tick++) step({ ...IDLE, fire: look % 2 });
      const before = JSON.stringify(state);
      const frame = JSON.stringify(draw({ elapsed: 0.6, blend: 0.5 }));
      expect(JSON.stringify(draw({ blend: 0.5 }))).toBe(frame);
      expect(JSON.stringify(state)).toBe(before);
    }
  });

  it("draws the enemy's fire last, and between its last two steps", () => {
    const { state, step, draw } = watch('onslaught');
    state.shots.push({ kind: 'orb', x: 900, y: 100, vx: -10, vy: 0, isGrazed: false });
    step();
    step();
    const [from = 0, ...later] = [0, 0.5, 1].map((blend) => stampsOf(draw({ blend })).at(-1)?.x);
    expect(later).toEqual([from - 5, from - 10]);
  });

  it('fades a robot in as it crosses the edge of the field', () => {
    const { state, draw } = watch('classic');
    const empty = draw();
    const drone = spawnRobot(state, 'drone', { x: entryX('drone'), y: 400 });
    expect(draw()).toEqual(empty);
    drone.x -= 25;
    expect(draw()).toContainEqual(['globalAlpha', 0.5]);
  });

  it('flashes an enemy at most three times a second, however often it is hit', () => {
    const { state, view, draw } = watch('classic');
    const warden = spawnRobot(state, 'warden', { x: 1200, y: 400 });
    const unlit = stampsOf(draw()).length;
    warden.hurtTicks = 6;
    const lit = Array.from({ length: TICKS_PER_SECOND }, () => {
      view.step(state, []);
      return stampsOf(draw({ elapsed: 1 / TICKS_PER_SECOND })).length > unlit;
    });
    expect(lit.filter((isLit, frame) => isLit && !lit[frame - 1])).toHaveLength(3);
  });

  it('shakes and glares at a bomb, but not with reduced motion, and never moves the pointer', () => {
    const { state, view, draw } = watch('classic');
    const [calm, lively] = [draw({ reducedMotion: true }), draw()];
    view.step(state, [{ type: 'bomb', x: 300, y: 450, player: 0 }]);
    expect(draw({ reducedMotion: true })).toEqual(calm);
    expect(draw()).toContainEqual(['fillRect', 0, 0, WIDTH, HEIGHT]);
    expect(stampsOf(draw()).at(-1)).not.toEqual(stampsOf(lively).at(-1));
    expect(view.locate({ x: 200, y: 450 })).toEqual({ x: 0, y: 450 });
  });

  it('still leaves an explosion with reduced motion', () => {
    const { state, view, draw } = watch('classic');
    const before = stampsOf(draw({ reducedMotion: true })).length;
    const crash = { kind: 'drone', cause: 'crash', points: 0, isClose: false } as const;
    view.step(state, [{ type: 'robot-down', x: 800, y: 400, ...crash }]);
    expect(stampsOf(draw({ reducedMotion: true }))).toHaveLength(before + 1);
  });

  it('crops a preview close, with the hero at its left, and never past the field', () => {
    const cornersAt = (place: Point) => {
      const { state, view, draw } = watch('classic');
      for (const hero of state.heroes) Object.assign(hero, place);
      draw({ isPreview: true }, HEIGHT);
      return [view.locate({ x: 0, y: 0 }), view.locate({ x: HEIGHT, y: HEIGHT })];
    };
    expect(cornersAt({ x: 530, y: 460 })).toEqual([
      { x: 400, y: 100 },
      { x: 1120, y: 820 },
    ]);
    expect(cornersAt({ x: 1500, y: 840 })).toEqual([
      { x: 880, y: 180 },
      { x: 1600, y: 900 },
    ]);
  });

  it("draws a warden's health over a robot that came after it", () => {
    const { state, draw } = watch('classic');
    for (const hero of state.heroes) hero.lives = 0;
    spawnRobot(state, 'warden', { x: 1200, y: 400 });
    const bar = stampsOf(draw()).at(-1);
    spawnRobot(state, 'drone', { x: 1200, y: 280 });
    expect(stampsOf(draw()).at(-1)).toEqual(bar);
  });

  it.each(['intro', 'alarm', 'cleared'] as const)('shows a banner in a run resumed at %s', (phase) => {
    const stampsAt = (resumed: Phase) => {
      const { state, view, draw } = watch('onslaught');
      beginPhase(state, resumed);
      view.step(state, []);
      return stampsOf(draw({ elapsed: 0.5 })).length;
    };
    expect(stampsAt(phase)).toBe(stampsAt('waves') + 1);
  });
});

describe('the still art', () => {
  it('has every figure of the help, and leaves out one that it does not know', () => {
    const drawn = (figure: string) => record(90, 50, (surface) => art.drawFigure(surface, figure));
    for (const { figure } of cartridge.help.legends.flatMap((legend) => legend.entries)) {
      expect(drawn(figure)).toContainEqual(['fill', 'object', 'evenodd']);
    }
    expect(drawn('unknown')).toEqual([]);
  });

  it("draws a picture's figures where they stood", () => {
    const figures = [['drone', 812, 345] as const, ['unknown', 0, 0] as const];
    const picture = { ...cartridge.picture(watch('classic').state), figures };
    const calls = record(360, 240, (surface) => art.drawPicture(surface, picture));
    const after = calls.slice(
      calls.findIndex(([name, x, y]) => name === 'translate' && x === 812 && y === 345),
    );
    expect(after).toContainEqual(['fill', 'object', 'evenodd']);
  });
});
