import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { keepRecording, record, stubCanvas } from '../../../draw/canvas/recorder.fixture.ts';
import { playableGroups } from '../rules/groups.ts';
import { MODE_IDS } from '../rules/modes.ts';
import { Scene, scene } from '../rules/scene.fixture.ts';
import { art } from './art.ts';
import { shortValue } from './sprites/face.ts';

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

const SIDE = 500;
const NO_POINTER = { cursor: null, isKeyCursor: false, isArmed: false, hint: null, names: [] };
const BOARD = `a a a
               b c b
               c b c`;

/** A view of a game, which has drawn its first frame. */
function watch(game) {
  const view = art.createView();
  const draw = (frame = {}, recording = keepRecording(SIDE, SIDE)) => {
    const rest = {
      scene: NO_POINTER,
      seconds: 0,
      elapsed: 0,
      blend: 1,
      reducedMotion: false,
      isPreview: false,
    };
    return recording((surface) => view.draw(surface, { state: game.state, ...rest, ...frame }));
  };
  draw();
  return { view, draw, step: () => view.step(game.state, game.events) };
}

describe('the canvas view', () => {
  it.each([
    ['a duel', { mode: 'duel' }],
    ['two tiles', { mode: 'regular', size: [1, 2], min_group: 2 }],
    ['the largest board', { mode: 'unlimited', size: [16, 16], types: 13, min_group: 2 }],
    ['the most goals', { mode: 'objective', limit: 2, objectives: Array(32).fill([1, 3]) }],
  ])('draws moves with %s, and stands still in a pause', (_, content) => {
    const game = new Scene({ mode: content.mode, content });
    const { draw, step } = watch(game);
    for (let move = 0; move < 2 && !game.state.stuck; move++) {
      const [[cursor]] = playableGroups(game.state.grid, game.state.minGroup);
      const pointing = { ...NO_POINTER, cursor };
      game.join(cursor.row, cursor.col);
      step();
      for (const elapsed of [0.1, 0.2, 1]) {
        const frame = JSON.stringify(draw({ scene: pointing, elapsed }));
        expect(JSON.stringify(draw({ scene: pointing }))).toBe(frame);
      }
    }
  });

  it('touches no pixel once a move has died away', () => {
    const game = scene(BOARD);
    const { draw, step } = watch(game);
    const recording = keepRecording(SIDE, SIDE);
    game.join(0, 0);
    step();
    const calls = [0.25, 0.25, 1, 1, 1].map((elapsed) => draw({ elapsed }, recording).length);
    expect(calls[1]).toBeGreaterThan(0);
    expect(calls.at(-1)).toBe(0);
  });

  it('tells pointing, the keys, armed lightning and a hint apart', () => {
    const { draw } = watch(scene(BOARD));
    const cursor = { row: 0, col: 1 };
    const scenes = [
      {},
      { cursor },
      { cursor, isKeyCursor: true },
      { isArmed: true },
      { cursor, hint: cursor },
    ];
    const frames = scenes.map((change) => JSON.stringify(draw({ scene: { ...NO_POINTER, ...change } })));
    expect(new Set(frames).size).toBe(scenes.length);
  });

  it('shows no bolt and no shake with reduced motion', () => {
    const game = scene(BOARD, { min_group: 2, types: 1 });
    const { draw, step } = watch(game);
    game.strike(1, 1);
    step();
    expect(draw({ reducedMotion: true })).toEqual(draw({ reducedMotion: true, elapsed: 2 }));
  });

  it('locates a place in columns and rows', () => {
    const { view } = watch(new Scene({ mode: 'regular' }));
    expect(view.locate({ x: SIDE / 2, y: SIDE / 2 })).toEqual({
      x: expect.closeTo(3, 1),
      y: expect.closeTo(3, 1),
    });
    expect(view.locate({ x: 25, y: 25 })).toEqual({ x: expect.closeTo(0, 1), y: expect.closeTo(0, 1) });
  });

  it.each(MODE_IDS)('is no wider than high in %s', (mode) => {
    expect(art.aspect?.(new Scene({ mode }).state)).toBeLessThanOrEqual(1);
  });
});

describe('the still art', () => {
  it.each(['unknown', 'constructor'])('leaves out the figure "%s"', (figure) => {
    expect(record(90, 50, (surface) => art.drawFigure(surface, figure))).toEqual([]);
  });

  it('shortens long values, and never rounds one up', () => {
    expect([9999, 19_999, 999_999, 256e12].map(shortValue)).toEqual(['9999', '19.9K', '999K', '256T']);
  });
});
