// What every game must do, the example too. test/web/art.test.ts does the same for canvas art, in a browser.

import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../examples/games/index.ts';
import { FILE_MENU, KEYS_PER_ACTION, MUTE, NEW_GAME, PAUSE } from '../cabinet/bindings.ts';
import { ControlPanel } from '../cabinet/control-panel.ts';
import { recognise } from '../cabinet/recognise.ts';
import { IDLE_ATTENDANT } from '../cartridge/attendant.fixture.ts';
import { CellBuffer } from '../draw/cells/surface.ts';
import type { Point } from '../engine/geometry.ts';
import { chance, createRandom, pick, randomBetween, randomInteger } from '../engine/random.ts';
import { Refusal } from '../engine/refusal.ts';
import { resolveSetup } from '../engine/setup.ts';
import { BotRun } from '../replay/bot-run.ts';
import { decodeReplay, encodeReplay } from '../replay/file.ts';
import { verify } from '../replay/playback.ts';
import { Run } from '../replay/run.ts';
import { CATALOGUE } from './index.ts';

const STEPS = { ticks: 3000, turns: 24 };
const LOOKS = 12;
const STEPS_TO_A_LANDMARK = { ticks: 9000, turns: 60 };
const GHOST_TICKS = 400;
/** Spread over a screen, so that one at least is clear of the player and of all else. */
const GHOST_CELLS = [10, 25, 40, 55].flatMap((x) => [6, 11, 16].map((y) => ({ x, y })));

function throughJson<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data, (_, value) => (Number.isNaN(value) ? 'NaN' : value)));
}

/** JSON has no -0, which behaves as 0 does in everything that rules may use. */
function withoutSignedZeros(data: unknown): unknown {
  if (typeof data !== 'object' || data === null) return data === 0 ? 0 : data;
  if (Array.isArray(data)) return data.map(withoutSignedZeros);
  expect(Object.getPrototypeOf(data)).toBe(Object.prototype);
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, withoutSignedZeros(value)]));
}

function drawn(width: number, height: number, draw: (buffer: CellBuffer) => void) {
  const buffer = new CellBuffer(width, height);
  draw(buffer);
  return { ...buffer };
}

describe.each([...CATALOGUE, ...EXAMPLES])('$name', async (listing) => {
  const [game, cartridge, bots, files, cells] = await Promise.all([
    listing.rules(),
    listing.cartridge(),
    listing.bots(),
    listing.files(),
    listing.cells(),
  ]);
  const steps = STEPS[game.clock];
  const player = cartridge.previewBot ?? 'expert';

  test('its parts belong together', () => {
    expect([game.id, cartridge.game.id]).toEqual([listing.id, listing.id]);
    expect(Object.keys(cartridge.modes)).toEqual(game.modes.map(({ id }) => id));
    for (const { min, max } of Object.values(game.inputs)) expect(min <= 0 && max >= 0).toBe(true);
  });

  test('no key or pad button does two things', () => {
    const actions = [...cartridge.actions, PAUSE, MUTE, FILE_MENU, NEW_GAME];
    const bound = actions.flatMap(({ keys, pad, player = 0 }) =>
      pad ? [...keys, `${pad} ${player}`] : keys,
    );
    expect(bound).toEqual([...new Set(bound)]);
    for (const { keys } of actions) expect(keys.length).toBeLessThanOrEqual(KEYS_PER_ACTION);
  });

  test('content that makes no sense is refused', () => {
    for (const content of [null, 7, 'text', [], { nonsense: true }]) {
      expect(() => game.validate(content)).toThrow(Refusal);
    }
  });

  test('each level and config that `init` writes is recognised, and plays', async () => {
    for (const file of files.starters().filter(({ name }) => !name.endsWith('.md'))) {
      expect((await recognise([file], CATALOGUE)).listing).toBe(listing);
      const { mode, content } = files.read([file]);
      const setup = resolveSetup(game, { mode, content: throughJson(content), seed: 1 });
      expect(setup.content).toEqual(content);
      expect(new BotRun(game, setup, bots, 'expert').playOn(10).ticks).toBeGreaterThan(0);
    }
  });

  test('its logo and every figure of its help are drawn in cells', () => {
    const blank = (width: number, height: number) => drawn(width, height, () => undefined);
    expect(drawn(38, 7, (buffer) => cells.drawLogo(buffer.surface()))).not.toEqual(blank(38, 7));
    for (const { figure } of cartridge.help.legends.flatMap(({ entries }) => entries)) {
      expect(drawn(7, 1, (buffer) => cells.drawFigure(buffer.surface(), figure))).not.toEqual(blank(7, 1));
    }
    expect(drawn(7, 1, (buffer) => cells.drawFigure(buffer.surface(), 'unknown'))).toEqual(blank(7, 1));
  });

  describe.each(game.modes)('$id', (mode) => {
    const setupOf = (seed: number) => resolveSetup(game, { mode: mode.id, seed });

    test.each(['expert', 'human', 'random'] as const)('a run of the %s bot repeats, and replays', (bot) => {
      const play = () => new BotRun(game, setupOf(3), bots, bot).playOn(steps);
      const run = play();
      expect(run.ticks).toBeGreaterThan(0);
      expect(play().state).toEqual(run.state);
      expect(verify(game, decodeReplay(encodeReplay(run.toReplay()))).state).toEqual(run.state);
    });

    test('under any inputs its state stays plain data, and a copy through JSON plays on alike', () => {
      const random = createRandom(5);
      const anyInput = () =>
        Object.fromEntries(
          Object.entries(game.inputs).map(([id, { min, max }]) => [id, randomInteger(random, min, max)]),
        );
      for (let seed = 0; seed < LOOKS; seed++) {
        const { state } = new BotRun(game, setupOf(seed), bots, player).playOn((seed * steps) / LOOKS);
        const copy = throughJson(state);
        for (let step = 0; step < steps / LOOKS && state.outcome === 'unfinished'; step++) {
          const inputs = Array.from({ length: mode.players }, anyInput);
          for (const each of [state, copy]) game.step(each, inputs, () => undefined);
        }
        expect(withoutSignedZeros(copy)).toEqual(withoutSignedZeros(state));
        expect(withoutSignedZeros(throughJson(state))).toEqual(withoutSignedZeros(state));
        expect(Number.isSafeInteger(game.status(state).result)).toBe(true);
      }
    });

    test('a bot cannot see the generator', () => {
      const { state } = new BotRun(game, setupOf(1), bots, player).playOn(20);
      expect(JSON.stringify(game.observe(state))).not.toContain(JSON.stringify(state.random));
    });

    test('whatever a player does, the controller gives inputs that the game takes', () => {
      const random = createRandom(9);
      const run = new Run(game, setupOf(2));
      const controller = cartridge.createController(IDLE_ATTENDANT);
      const panel = new ControlPanel();
      for (let poll = 0; poll < STEPS.ticks && !run.isOver; poll++) {
        const [x, y] = [randomBetween(random, -5, 12) ** 3, randomBetween(random, -5, 12) ** 3];
        if (chance(random, 0.1)) panel.strike(pick(random, cartridge.actions), poll * 16);
        if (chance(random, 0.1)) panel.point({ x, y, phase: pick(random, ['move', 'down', 'up']) });
        const inputs = panel.poll(poll * 16, (controls) => controller.poll(run.state, controls));
        if (inputs) run.step(inputs);
        if (inputs) controller.notice?.(run.state, run.events);
        expect(controller.hud(run.state).narration).not.toBe('');
        for (const { id } of run.status().effects) expect(cartridge.effects).toHaveProperty([id]);
      }
      expect(run.ticks).toBeGreaterThan(0);
    });

    test('a replay of it has landmarks, and names keys that the game has', () => {
      const run = new BotRun(game, setupOf(3), bots, 'expert');
      const landmarks: string[] = [];
      while (!run.isOver && run.ticks < STEPS_TO_A_LANDMARK[game.clock] && landmarks.length === 0) {
        run.playStep();
        landmarks.push(...run.events.flatMap((event) => cartridge.landmarkOf?.(event, run.state) ?? []));
      }
      expect(landmarks[0]).toMatch(/^[A-Z].{2,29}$/);

      const idle = Object.fromEntries(Object.keys(game.inputs).map((id) => [id, 0]));
      for (let seat = 0; seat < mode.players; seat++) {
        const keys = Object.entries(game.inputs).flatMap(([id, { min, max }]) =>
          [min, max].flatMap((value) => cartridge.keysOf?.({ ...idle, [id]: value }, seat) ?? []),
        );
        const own = cartridge.actions.filter(({ player = 0 }) => player === seat).map(({ id }) => `{${id}}`);
        expect(keys).not.toEqual([]);
        expect(own).toEqual(expect.arrayContaining(keys.filter((key) => key.startsWith('{'))));
        expect(cartridge.keysOf?.(idle, seat)).toEqual([]);
      }
    });

    test.runIf(game.clock === 'ticks')(
      'its ghost is drawn in cells and named, and hides under the player',
      () => {
        const { state } = new BotRun(game, setupOf(4), bots, 'expert').playOn(GHOST_TICKS);
        const place = cartridge.race?.placeOf?.(state, state);
        if (!place) throw new Error('A run has no place on its own field');
        const view = cells.createView();
        const frame = { state, scene: undefined, seconds: 0, elapsed: 0, blend: 1, reducedMotion: false };
        const textWith = (ghost?: Point) => {
          const buffer = new CellBuffer(80, 22);
          view.draw(buffer.surface(), { ...frame, ghost, isPreview: false });
          return buffer.lines().join('\n');
        };
        expect(textWith()).not.toContain('ghost');
        const spots = GHOST_CELLS.map((cell) => view.locate(cell));
        expect(spots.map(textWith).join()).toContain('ghost');
        expect(textWith(place)).not.toContain('ghost');
      },
    );

    test.each([
      [72, 22, false],
      [200, 60, false],
      [14, 7, true],
    ])(
      'its cell view draws at %ix%i, changes no state, and stands still in a pause',
      (width, height, isPreview) => {
        const run = new BotRun(game, setupOf(4), bots, player);
        const view = cells.createView();
        const scene = isPreview ? undefined : cartridge.createController(IDLE_ATTENDANT).scene;
        const frames = new Set<string>();
        for (let look = 0; look < LOOKS && !run.isOver; look++) {
          for (let step = 0; step < steps / LOOKS && !run.isOver; step++) {
            run.playStep();
            view.step(run.state, run.events);
          }
          const before = JSON.stringify(run.state);
          const frame = {
            state: run.state,
            scene,
            seconds: look,
            blend: 0.5,
            reducedMotion: false,
            isPreview,
          };
          const [shown, paused] = [0.1, 0].map((elapsed) =>
            JSON.stringify(
              drawn(width, height, (buffer) => view.draw(buffer.surface(), { ...frame, elapsed })),
            ),
          );
          expect(paused === shown).toBe(true);
          expect(JSON.stringify(run.state)).toBe(before);
          frames.add(shown ?? '');
        }
        expect(frames.size).toBeGreaterThan(1);
        const picture = throughJson(cartridge.picture(run.state));
        expect(drawn(28, 10, (buffer) => cells.drawPicture(buffer.surface(), picture))).not.toEqual(
          drawn(28, 10, (buffer) => cells.drawPicture(buffer.surface(), { ...picture, figures: [] })),
        );
      },
    );
  });
});
