import { describe, expect, it } from 'vitest';
import { cellAt, centreOfCell, createGrid, isOpenCell, NO_CELL } from './grid.ts';
import { DistanceField, UNREACHABLE } from './grid-distance.ts';
import { isInSight, isLaneOpen, openShare } from './grid-sight.ts';
import { chance, createRandom, randomInteger } from './random.ts';

function drawGrid(...lines: string[]) {
  const shape = { columns: lines[0]?.length ?? 0, rows: lines.length, cellSize: 10 };
  return createGrid(shape, (cell) => lines.join('')[cell] !== '#');
}

describe('a grid', () => {
  const grid = drawGrid('..#', '...');

  it('turns places into cells and back', () => {
    expect(cellAt(grid, { x: 19.9, y: 10 })).toBe(4);
    expect(centreOfCell(grid, 4)).toEqual({ x: 15, y: 15 });
  });

  it('has nothing open outside it', () => {
    expect([-0.1, 30].map((x) => cellAt(grid, { x, y: 15 }))).toEqual([NO_CELL, NO_CELL]);
    expect([NO_CELL, 1, 2, 6].map((cell) => isOpenCell(grid, cell))).toEqual([false, true, false, false]);
  });
});

describe('a distance field', () => {
  it('counts steps round walls, and never off one edge and in at the other', () => {
    const field = new DistanceField(drawGrid('.#.', '.#.', '...')).setGoals([2]);
    expect([0, 3, 6, 7, 5, 2].map((cell) => field.distanceAt(cell))).toEqual([6, 5, 4, 3, 1, 0]);
    expect([0, 3, 6, 2].map((cell) => field.stepFrom(cell))).toEqual([3, 6, 7, NO_CELL]);
  });

  it('has no way from a wall, a sealed room or outside', () => {
    const field = new DistanceField(drawGrid('.#.')).setGoals([0]);
    for (const cell of [1, 2, NO_CELL]) {
      expect(field.distanceAt(cell)).toBe(UNREACHABLE);
      expect([field.stepFrom(cell), field.strideFrom(cell)]).toEqual([NO_CELL, NO_CELL]);
    }
  });

  it('leads to the nearest of several goals, which may be closed', () => {
    const field = new DistanceField(drawGrid('#.....')).setGoals([0, 5]);
    expect([field.stepFrom(1), field.stepFrom(3)]).toEqual([0, 4]);
  });

  it('says whether a cell is within so many steps, and can still search on', () => {
    const field = new DistanceField(drawGrid('.#.', '.#.', '...')).setGoals([2]);
    expect([5, 6, 5].map((steps) => field.isWithin(0, steps))).toEqual([false, true, false]);
    expect(field.isWithin(1, 9)).toBe(false);
  });

  it('counts more steps than sixteen bits hold', () => {
    const field = new DistanceField(drawGrid('.'.repeat(70_001))).setGoals([0]);
    expect(field.distanceAt(70_000)).toBe(70_000);
  });

  it('strides diagonally, but cuts no corner', () => {
    expect(new DistanceField(drawGrid('..', '..')).setGoals([3]).strideFrom(0)).toBe(3);
    expect(new DistanceField(drawGrid('.#', '..')).setGoals([3]).strideFrom(0)).toBe(2);
  });

  it('answers the same whatever it was asked before', () => {
    const random = createRandom(1);
    const grid = createGrid({ columns: 12, rows: 9, cellSize: 1 }, () => chance(random, 0.75));
    const anyCell = () => randomInteger(random, 0, grid.open.length - 1);
    const used = new DistanceField(grid);
    for (let round = 0; round < 200; round++) {
      const [goal, earlier, cell] = [anyCell(), anyCell(), anyCell()];
      used.setGoals([goal]).distanceAt(earlier);
      const fresh = new DistanceField(grid).setGoals([goal]);
      expect(used.strideFrom(cell)).toBe(fresh.strideFrom(cell));
      expect(used.distanceAt(cell)).toBe(fresh.distanceAt(cell));
    }
  });
});

describe('sight', () => {
  const grid = drawGrid('.....', '..#..', '.....');

  it('ends where a line enters a wall, from any side', () => {
    expect(openShare(grid, { x: 5, y: 15 }, { x: 45, y: 15 })).toBe(15 / 40);
    expect(openShare(grid, { x: 25, y: 25 }, { x: 25, y: 5 })).toBe(5 / 20);
    expect(isInSight(grid, { x: 15, y: 5 }, { x: 35, y: 26 })).toBe(false);
  });

  it('ends at the edge, and is nothing from inside a wall', () => {
    expect(openShare(grid, { x: 5, y: 5 }, { x: -15, y: 5 })).toBe(0.25);
    expect(openShare(grid, { x: 25, y: 15 }, { x: 45, y: 15 })).toBe(0);
  });

  it('passes beside a wall that something wide would hit', () => {
    const from = { x: 5, y: 8 };
    const to = { x: 45, y: 8 };
    expect(isInSight(grid, from, to)).toBe(true);
    expect([2, 6].map((width) => isLaneOpen(grid, from, to, width))).toEqual([true, false]);
  });
});
