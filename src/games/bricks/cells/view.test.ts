import { describe, expect, test } from 'vitest';
import { CellBuffer } from '../../../draw/cells/surface.ts';
import { WHITE } from '../../../draw/palette.ts';
import { TICKS_PER_SECOND } from '../../../engine/time.ts';
import { pictureOf } from '../picture.ts';
import { IDLE } from '../rules/input.ts';
import { art } from './art.ts';
import { countOf, show, textOf } from './view.fixture.ts';

describe('at 80x24', () => {
  test('a brick tells its kind and strength without colour, on its own row of the board', () => {
    expect(show(['123456']).draw().lines()[1]).toMatch(/▎ • ▊▎• •▊▎•••▊▎\/\/\/▊▎<\*>▊▎\([123]\)▊/);
  });

  test('so does a brick of a board larger than the terminal', () => {
    const { draw } = show(['123456'], { width: 103, height: 32, paddle_bottom_padding: 4 });
    expect(draw().lines()[1]).toMatch(/ •▊••▊ 3▊\/\/▊<>▊~[123]▊/);
  });

  test('the ball moves in half rows', () => {
    const { state, draw } = show(['1']);
    const ballAt = (y: number) => {
      Object.assign(state.balls[0], { x: 5.5, y });
      const { chars, inks } = draw();
      return [chars[7 * 72 + 5], inks[7 * 72 + 5]];
    };
    expect([ballAt(8.2), ballAt(8.7)]).toEqual([
      ['▀', WHITE],
      ['▄', WHITE],
    ]);
  });

  test('the paddle moves in half columns', () => {
    const { state, draw } = show(['1']);
    const paddleAt = (x: number) => {
      state.paddle.x = x;
      return draw().lines()[21].slice(10, 22);
    };
    expect([paddleAt(10), paddleAt(10.5)]).toEqual([' ▌━━━━━━━▐  ', '▐ ━━━━━━━━ ▌']);
  });

  test('a level is named until its first launch', () => {
    const { draw, playUntil } = show(['11']);
    expect(textOf(draw())).toContain('Layout 1');
    playUntil('launch');
    expect(textOf(draw())).not.toContain('Layout 1');
  });

  test("the banner's letters are all ink, so that they hold together in plain ASCII", () => {
    expect(textOf(show(['11']).draw())).toContain('█   █▀▀ █ █ █▀▀ █');
  });

  test('arrows under the bricks warn of a descent', () => {
    const { state, draw, playUntil } = show(['3.3']);
    playUntil('launch');
    expect(countOf(draw({ reducedMotion: true }), '▼')).toBe(0);
    state.descentTicks = TICKS_PER_SECOND;
    expect(countOf(draw({ reducedMotion: true }), '▼')).toBe(2);
  });

  test('the bricks of a chain stand until the blast reaches them, and score as one', () => {
    const { state, draw, playUntil } = show(['5555555555555']);
    playUntil('explosion');
    expect(state.wall.breakable).toBe(0);
    expect(countOf(draw(), '<*>')).toBeGreaterThan(6);
    const later = Array.from({ length: 10 }, () => textOf(draw({ elapsed: 0.25 })));
    expect(later.join()).toContain('+13 CHAIN x13');
    expect(later.at(-1)).not.toContain('<*>');
  });

  test('a frame does not change while the clock stands still', () => {
    const { draw, playUntil } = show(['5555555555555']);
    playUntil('explosion');
    expect(draw({ elapsed: 0.1 })).toEqual(draw());
  });

  test('reduced motion leaves out the flash of a struck brick', () => {
    const { draw, playUntil } = show(['3333333333333']);
    playUntil('brick-hit');
    const brickRow = (buffer: CellBuffer) => buffer.papers.slice(72, 144);
    const [flashing, calm, settled] = [draw(), draw({ reducedMotion: true }), draw({ elapsed: 2 })].map(
      brickRow,
    );
    expect(calm).toEqual(settled);
    expect(flashing).not.toEqual(settled);
  });

  test('the boss shows its health, and the floor is marked under a bomb', () => {
    const { run, state, draw, playUntil } = show(['1']);
    run.step([{ ...IDLE, skip: 1 }]);
    playUntil('bomb-drop');
    state.bombs[0].x = 5;
    state.paddle.x = 30;
    const lines = draw().lines();
    expect(lines[0]).toContain(`${state.ufo?.health}/20`);
    expect(lines[21].indexOf('×')).toBe(5);
  });
});

test('a lobby card shows both bricks and paddle', () => {
  const card = show(['1111111111111']).draw({ width: 14, height: 7, isPreview: true });
  expect(textOf(card)).toContain('•');
  expect(card.lines()[6]).toContain('━');
});

test('a final picture leaves out what it does not know', () => {
  const picture = pictureOf(show(['123']).state);
  const [known, odd] = [picture.figures, [...picture.figures, ['kraken', 9, 9] as const]].map((figures) => {
    const buffer = new CellBuffer(28, 10);
    art.drawPicture(buffer.surface(), { ...picture, figures });
    return buffer;
  });
  expect(known.lines()[9]).toContain('━');
  expect(odd).toEqual(known);
});
