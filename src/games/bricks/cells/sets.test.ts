import { describe, expect, test } from 'vitest';
import { CellBuffer, textWidth } from '../../../draw/cells/surface.ts';
import { applyPowerUp } from '../../../engine/power-ups.ts';
import { BRICK_COLOURS } from '../look.ts';
import { pictureOf } from '../picture.ts';
import { PAINT_KINDS } from '../rules/brick-kinds.ts';
import { GHOST_FADE_TICKS } from '../rules/paddle.ts';
import { POWER_UPS } from '../rules/power-ups.ts';
import type { PowerId } from '../rules/state.ts';
import { art } from './art.ts';
import { countOf, showSet, textOf } from './view.fixture.ts';

const STRIPES = Array.from({ length: 18 }, (_, row) => PAINT_KINDS[row % 7]);
const FULL_GRID = STRIPES.map((kind) => kind.repeat(14));
const STRIPE_COLOURS = STRIPES.map((kind) => BRICK_COLOURS[kind]);

describe('a full grid', () => {
  test('has a row of cells for each of its rows at 80x24, and its credits under them', () => {
    const frame = showSet(FULL_GRID, { name: 'Stripes', author: 'Ada' }).draw();
    expect(STRIPES.map((_, row) => frame.papers[row * 72 + 36])).toEqual(STRIPE_COLOURS);
    expect(frame.lines()[18]).toContain('LEVEL 1  Stripes  by Ada');
    expect(frame.lines()[21]).toContain('━');
  });

  test.for([14, 16, 28])('has a row of dots for each in a thumbnail of %i by 9', (width) => {
    const buffer = new CellBuffer(width, 9);
    art.drawPicture(buffer.surface(), pictureOf(showSet(FULL_GRID).state));
    const dots = STRIPES.map((_, dot) => {
      const index = (dot >> 1) * width + 1;
      return buffer.chars[index] === (dot % 2 === 0 ? '▀' : '▄') ? buffer.inks[index] : buffer.papers[index];
    });
    expect(dots).toEqual(STRIPE_COLOURS);
  });
});

describe('credits', () => {
  test('that are long and wide are both cut short, between the walls', () => {
    const line = showSet(FULL_GRID, { name: '漢'.repeat(60), author: 'A'.repeat(60) })
      .draw()
      .lines()[18];
    expect(line).toMatch(/^┃ LEVEL 1 {2}漢+… {2}by A+… .┃$/);
    expect(textWidth(line)).toBe(72);
  });

  test('that are blank leave only the number', () => {
    expect(showSet(FULL_GRID, { name: '', author: ' ' }).draw().lines()[18]).not.toContain('by');
  });
});

test('an invisible brick is unseen', () => {
  expect(showSet(['dv']).draw()).toEqual(showSet(['d']).draw());
});

test('good, bad and points capsules differ in shape', () => {
  const { state, draw } = showSet(['d']);
  const powers = ['life', 'dark', 'points-5000'] as const;
  state.capsules = powers.map((power, index) => ({ power, x: 10 + 7 * index, y: 3, vx: 0, vy: 0 }));
  expect(draw().lines()[2]).toMatch(/▐ \+ ▌.+► D ◄.+\(\$50\)/);
});

describe('a power shows in the field', () => {
  function under(power: PowerId) {
    const shown = showSet(['*', ...Array(16).fill('.'), '......**']);
    applyPowerUp(POWER_UPS, shown.state, power);
    return shown;
  }

  test.for([
    ['floor', '▃▃▃▃▃▃'],
    ['frozen', '******'],
    ['magnet-good', '(('],
    ['magnet-bad', '{{'],
  ] as const)('%s, by the paddle', ([power, sign]) => {
    expect(under(power).draw().lines()[21]).toContain(sign);
  });

  test('darkness hides all but the bricks near a ball', () => {
    const { state, draw } = under('dark');
    Object.assign(state.balls[0], { x: 36, y: 20 });
    expect(countOf(draw(), 'TNT')).toBe(2);
  });

  test('a ghost paddle leaves only its outline while it is still', () => {
    const { state, draw } = under('ghost');
    const moving = draw();
    state.stillTicks = GHOST_FADE_TICKS;
    const middle = 21 * 72 + 36;
    expect(draw().papers[middle]).toBe(draw().papers[middle - 20]);
    expect(moving.papers[middle]).not.toBe(moving.papers[middle - 20]);
  });
});

test('bricks that never descend are not warned of', () => {
  const { draw, playUntil } = showSet(FULL_GRID);
  playUntil('launch');
  expect(textOf(draw())).not.toMatch(/[▼╌]/);
});
