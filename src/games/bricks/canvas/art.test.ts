import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { record, stubCanvas } from '../../../draw/canvas/recorder.fixture.ts';
import { HELP } from '../help.ts';
import { pictureOf } from '../picture.ts';
import { art } from './art.ts';
import { HEIGHT, stampsOf, WIDTH, watch } from './watch.fixture.ts';

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

describe('the canvas view', () => {
  it.each([
    ['the usual board', {}],
    ['a large board of long bricks', { width: 103, height: 32, brick_length: 8, ufo_lives: 8, ufo_def_1: 6 }],
    ['a narrow board with a tiny paddle', { width: 32, brick_length: 2, small_paddle_size: 1 }],
  ])('draws a whole run on %s, changes no state, and stands still in a pause', (_, config) => {
    const { run, step, draw } = watch(config);
    const ticksBetweenLooks = 45;
    while (!run.isOver) {
      step();
      if (run.ticks % ticksBetweenLooks !== 0 && !run.isOver) continue;
      const before = JSON.stringify(run.state);
      const frame = JSON.stringify(draw({ elapsed: 0.2, blend: 0.5 }));
      expect(JSON.stringify(draw({ blend: 0.5 }))).toBe(frame);
      expect(JSON.stringify(run.state)).toBe(before);
    }
  });

  it('draws a ball between its last two steps', () => {
    const { step, playTo, draw } = watch();
    playTo('launch');
    // Once the level's banner has gone, the ball is the last stamp.
    draw({ elapsed: 1 });
    step();
    const [from = 0, middle = 0, to = 0] = [0, 0.5, 1].map((blend) => stampsOf(draw({ blend })).at(-1)?.y);
    expect(from - to).toBeGreaterThan(4);
    expect(Math.abs(middle - (from + to) / 2)).toBeLessThanOrEqual(1);
  });

  it('shakes the court at a blast, but not the pointer, and not with reduced motion', () => {
    const { view, playTo, draw } = watch();
    playTo('explosion');
    expect(stampsOf(draw({ reducedMotion: true }))[0]).toEqual({ x: 0, y: 0 });
    expect(stampsOf(draw())[0]).not.toEqual({ x: 0, y: 0 });
    expect(view.locate({ x: WIDTH / 2, y: HEIGHT })).toEqual({ x: 36, y: 24 });
  });

  it('flashes red at a lost life, but not with reduced motion', () => {
    const { run, view, draw } = watch();
    view.step(run.state, [{ type: 'life-lost', x: 36, y: 22, lives: 4, cause: 'bomb' }]);
    const washes = (reducedMotion: boolean) =>
      draw({ reducedMotion }).filter(([name]) => name === 'fillRect');
    expect(washes(false).length).toBe(washes(true).length + 1);
  });

  it('crops a narrow preview to follow the action', () => {
    const { run, view, draw } = watch();
    for (const ball of run.state.balls) ball.x = 70;
    run.state.paddle.x = 60;
    draw({ isPreview: true }, WIDTH / 2);
    expect(view.locate({ x: 0, y: 0 })).toEqual({ x: 36, y: 0 });
  });
});

describe('the still art', () => {
  it('has every figure of the help, and leaves out one that it does not know', () => {
    for (const { figure } of HELP.legends.flatMap((legend) => legend.entries)) {
      expect(record(90, 50, (surface) => art.drawFigure(surface, figure))).toContainEqual([
        'fill',
        'object',
        'evenodd',
      ]);
    }
    expect(record(90, 50, (surface) => art.drawFigure(surface, 'unknown'))).toEqual([]);
  });

  it("draws a picture's figures, even under a scenery that it does not know", () => {
    const picture = { ...pictureOf(watch().run.state), scenery: 'unknown' };
    const strokes = (figures: typeof picture.figures) =>
      record(360, 240, (surface) => art.drawPicture(surface, { ...picture, figures })).length;
    expect(strokes(picture.figures)).toBeGreaterThan(strokes([]) + picture.figures.length);
  });
});
