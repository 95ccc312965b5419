import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { cellsIn } from '../../../../draw/canvas/areas.ts';
import { keepRecording, record, stubCanvas } from '../../../../draw/canvas/recorder.fixture.ts';
import { channels } from '../../../../draw/colour.ts';
import type { Box } from '../../../../engine/geometry.ts';
import { CLASSIC_PLAN } from '../../rules/plans/classic.ts';
import { columnsOf, LOOK_IDS, type LookId, letterAt, type Plan } from '../../rules/plans/plan.ts';
import { drawBackdrop, drawLogo } from '../logo.ts';
import { School } from './index.ts';
import { Raster } from './raster.ts';
import { Scenery } from './scenery.ts';
import { SIDE, Survey } from './survey.ts';

beforeAll(stubCanvas);
afterAll(() => vi.unstubAllGlobals());

const WHOLE = { x: 0, y: 0, width: columnsOf(CLASSIC_PLAN) * SIDE, height: CLASSIC_PLAN.rows.length * SIDE };

function painted(look: LookId, area: Box) {
  const pixels = new Int32Array(area.width * area.height);
  new Scenery({ ...CLASSIC_PLAN, look }).paint(new Raster(area, pixels), area);
  return pixels;
}

function cutFrom(whole: Int32Array, { x, y, width, height }: Box) {
  return Int32Array.from(
    { length: width * height },
    (_, index) => whole[(y + Math.floor(index / width)) * WHOLE.width + x + (index % width)] ?? 0,
  );
}

function lightOf(pixels: Int32Array) {
  return (
    pixels.reduce((sum, pixel) => {
      const [blue, green, red] = channels(pixel & 0xff_ffff);
      return sum + 0.3 * red + 0.6 * green + 0.1 * blue;
    }, 0) / pixels.length
  );
}

function planOf(rows: string[]): Plan {
  return { ...CLASSIC_PLAN, rows };
}

describe.each(LOOK_IDS)('the look of the %s', (look) => {
  const whole = painted(look, WHOLE);
  const lightsOf = (letters: string) =>
    cellsIn(WHOLE, SIDE)
      .filter(({ x, y }) => letters.includes(letterAt(CLASSIC_PLAN, x, y)))
      .map(({ x, y }) => lightOf(cutFrom(whole, { x: x * SIDE, y: y * SIDE, width: SIDE, height: SIDE })))
      .sort((a, b) => a - b);

  it('leaves no pixel unpainted', () => {
    expect(whole.includes(0)).toBe(false);
  });

  it('is the same painted in pieces as painted whole', () => {
    const side = 3 * SIDE;
    const pieces = cellsIn({ ...WHOLE, width: 13 * side, height: 7 * side }, side).map(({ x, y }) => ({
      x: x * side + 2 * SIDE,
      y: y * side,
      width: side,
      height: side,
    }));
    const seamed = pieces.filter((piece) => painted(look, piece).join() !== cutFrom(whole, piece).join());
    expect(seamed).toEqual([]);
  });

  it('makes nearly every wall lighter than nearly every way', () => {
    const walls = lightsOf('#');
    const ways = lightsOf('.,');
    expect(walls[Math.floor(walls.length * 0.05)]).toBeGreaterThan(
      ways[Math.floor(ways.length * 0.9)] ?? 255,
    );
  });
});

it('gives each look floors and walls of its own', () => {
  for (const y of [6, 7]) {
    const tile = { x: 2 * SIDE, y: y * SIDE, width: SIDE, height: SIDE };
    expect(new Set(LOOK_IDS.map((look) => painted(look, tile).join())).size).toBe(LOOK_IDS.length);
  }
});

describe('a survey', () => {
  it('shows a wall beyond an open edge, but not beyond an exit', () => {
    const survey = new Survey(planOf(['#####', 'S...E', '#####']));
    expect([-2, -1, 5].map((x) => survey.isWall(x, 1))).toEqual([false, true, false]);
  });

  it('parts a long front into even bays', () => {
    const survey = new Survey(planOf(['###########', '#.........#', '###########']));
    expect([1, 3, 4, 9].map((x) => survey.bayAt(x, 0))).toEqual(
      [1, 1, 4, 7].map((first) => ({ first, tiles: 3 })),
    );
  });

  it('measures a room without its doorway', () => {
    const survey = new Survey(planOf(['######', '#,,,##', '#,=,,.', '#,,,##', '######']));
    expect(survey.roomAround(2, 2)).toEqual({ x: -1, y: -1, width: 3, height: 3 });
  });
});

describe('the chunks', () => {
  function walk() {
    const school = new School(planOf(Array.from({ length: 513 }, () => '#'.repeat(513))));
    const frame = keepRecording(200, 200);
    return (x: number, scale = 1) =>
      frame((surface) => school.draw(surface, { x: -x, y: 0, scale })).filter(
        ([name]) => name === 'drawImage',
      );
  }

  it('are painted once, and forgotten when far behind', () => {
    const copiesAt = walk();
    const first = copiesAt(0);
    copiesAt(500);
    expect(copiesAt(0)).toEqual(first);
    for (let x = 0; x < 5000; x += 250) copiesAt(x);
    expect(copiesAt(0)[0]?.[1]).not.toBe(first[0]?.[1]);
  });

  it('meet on whole pixels at any scale', () => {
    const [first, second] = walk()(0, 1.37);
    expect(first?.slice(2, 5)).toEqual([0, 0, 175]);
    expect(second?.[2]).toBe(175);
  });
});

it('draws the logo inside its surface, and dims all of the backdrop', () => {
  const calls = record(600, 200, drawLogo);
  const dots = calls.filter(([name]) => name === 'fillRect').map((call) => call.slice(1).map(Number));
  const [[, , width = 0, height = 0] = []] = dots;
  expect(dots.length).toBeGreaterThan(1000);
  expect(
    dots.filter(
      ([x = 0, y = 0, wide = 0, high = 0]) => x < 0 || y < 0 || x + wide > width || y + high > height,
    ),
  ).toEqual([]);
  expect(record(600, 200, drawBackdrop).at(-1)).toEqual(['fillRect', 0, 0, 600, 200]);
});
