import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { Painter } from '../../../draw/canvas/painter.ts';
import { record, stubCanvas } from '../../../draw/canvas/recorder.fixture.ts';
import { ORIGIN } from '../../../draw/canvas/sprite.ts';
import { Stamper } from '../../../draw/canvas/stamper.ts';
import { collect } from '../rules/collecting.ts';
import { POWER_IDS, POWER_UPS } from '../rules/power-ups.ts';
import type { PowerId } from '../rules/state.ts';
import { toCells } from './field.ts';
import type { BricksFrame } from './layer.ts';
import { levelCardSprite } from './sprites/signs.ts';
import { stampsOf, watch } from './watch.fixture.ts';

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

/** A level of our own, with nothing in it but these rows. */
function watchSet(layout: string[], level = { name: 'Trial', author: 'Us' }) {
  const set = { name: 'Trials', levels: [{ ...level, layout, bonuses: [] }] };
  return watch({}, { mode: 'campaign', set });
}

describe('the canvas view, beyond Classic', () => {
  const ROW = 'dddddddddddddd';
  const TIMED = POWER_IDS.filter((power) => POWER_UPS[power].duration);

  function pictureWith(power: PowerId, ticksLeft = 1000) {
    const { run, draw } = watchSet([ROW]);
    collect(run.state, power, ORIGIN, () => {});
    for (const timer of run.state.timers) Object.assign(timer, { ticksLeft, ticksTotal: 1000 });
    return (frame: Partial<BricksFrame>) => {
      const stamp = vi.spyOn(Stamper.prototype, 'stamp');
      draw({ elapsed: 10, ...frame });
      const shown = stamp.mock.calls.filter(
        ([{ key }, , style]) => !key.startsWith('brick') && style?.opacity !== 0,
      );
      const picture = shown.map(([{ key }, , style]) => `${key} ${style?.opacity?.toFixed(2)}`).join();
      stamp.mockRestore();
      return picture;
    };
  }

  it('shows every timed power-up in the field, each in its own way', () => {
    const pictures = [...TIMED, 'time' as const].map((power) => pictureWith(power)({}));
    expect(new Set(pictures).size).toBe(TIMED.length + 1);
  });

  it.each(TIMED)('blinks %s before it ends, but not with reduced motion', (power) => {
    const [lasting, ending] = [pictureWith(power), pictureWith(power, 10)];
    expect(ending({ seconds: 0 })).not.toBe(lasting({ seconds: 0 }));
    expect(ending({ seconds: 0.25 })).toBe(lasting({ seconds: 0.25 }));
    expect(ending({ reducedMotion: true })).toBe(lasting({ reducedMotion: true }));
  });

  it.each([
    [12, 'level card'],
    [13, 'level strip'],
    [18, 'level strip'],
  ])('names a level of %i rows on a %s, clear of its bricks', (rows, sign) => {
    const stamp = vi.spyOn(Stamper.prototype, 'stamp');
    watchSet(Array(rows).fill(ROW)).draw();
    const signs = stamp.mock.calls.filter(([{ key }]) => key.includes(sign));
    stamp.mockRestore();
    expect(
      signs.map(([{ bounds }, { y }]) => Math.round(toCells({ x: 0, y: y + bounds.y }).y) > rows),
    ).toEqual([true]);
  });

  it('copies a full wall as it does one row, and an invisible one not at all', () => {
    const copies = (layout: string[]) => stampsOf(watchSet(layout).draw()).length;
    expect(copies(Array(18).fill(ROW))).toBe(copies([ROW]));
    expect(copies(['vvvvvvvvvvvvvv'])).toBe(copies([ROW]) - 1);
  });
});

describe('a level card', () => {
  const wordsOf = (name: string, note: string) =>
    record(800, 112, ({ context }) =>
      levelCardSprite({ heading: 'Level 2', name, note }, 0).paint(new Painter(context)),
    ).flatMap(([call, text]) => (call === 'fillText' && text ? [text] : []));

  it('cuts a long name short at a whole character', () => {
    expect(wordsOf('🧱'.repeat(60), 'by <b>')).toEqual([
      'LEVEL 2',
      ...Array(2).fill(`${'🧱'.repeat(43)}…`),
      'by <b>',
    ]);
  });

  it('names a blank level by its number', () => {
    expect(wordsOf('  ', '')).toEqual(['Level 2', 'Level 2']);
  });
});
