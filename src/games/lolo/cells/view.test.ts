import { describe, expect, test } from 'vitest';
import { CellBuffer } from '../../../draw/cells/surface.ts';
import { resolveSetup } from '../../../engine/setup.ts';
import { Run } from '../../../replay/run.ts';
import { pictureOf } from '../picture.ts';
import type { Content } from '../rules/content.ts';
import { lolo } from '../rules/game.ts';
import { type Grid, MAX_TILE, type Tile } from '../rules/grid.ts';
import { IDLE, joinAt, type LoloInput } from '../rules/input.ts';
import { PUZZLES } from '../rules/puzzles.ts';
import type { LoloState } from '../rules/state.ts';
import type { Scene } from '../scene.ts';
import { art } from './art.ts';

/** Rows of `type` or `type:value`. */
function gridOf(...rows: string[]): Grid {
  const tileOf = (cell: string): Tile => {
    const [type, value = 1] = cell.split(':').map(Number);
    return cell === 'max' ? MAX_TILE : [type, value];
  };
  return rows.map((row) => row.split(' ').map(tileOf));
}

/** No two neighbours are alike. */
function chequered(rows: number, columns: number, types = 2): Grid {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, col): Tile => [((row + col) % types) + 1, 1]),
  );
}

/** The rows in the top left corner of a chequered 8x8 board. */
function cornered(...rows: string[]): Grid {
  const corner = gridOf(...rows);
  return chequered(8, 8).map((tiles, row) => tiles.map((tile, col) => corner[row]?.[col] ?? tile));
}

function show(grid: Grid, changes: Partial<Content> = {}) {
  const size = [grid.length, grid[0].length];
  const content = { mode: 'regular', size, min_group: 3, types: 4, starting_grid: grid, ...changes };
  const run = new Run(lolo, resolveSetup(lolo, { mode: content.mode, seed: 1, content }));
  const view = art.createView();
  const scene: Scene = { cursor: null, isKeyCursor: true, isArmed: false, hint: null, names: ['You', 'Bot'] };
  const draw = ({ width = 80, height = 22, elapsed = 0, reducedMotion = false, isReplay = false } = {}) => {
    const buffer = new CellBuffer(width, height);
    const frame = {
      state: run.state,
      scene: isReplay ? undefined : scene,
      seconds: 0,
      elapsed,
      blend: 1,
      reducedMotion,
      isPreview: false,
    };
    view.draw(buffer.surface(), frame);
    return buffer;
  };
  const text = (options?: Parameters<typeof draw>[0]) => draw(options).lines().join('\n');
  const play = (move: LoloInput) => {
    draw();
    run.step(run.state.players.map((_, player) => (player === run.state.turn ? move : IDLE)));
    view.step(run.state, run.events);
  };
  return { state: run.state, view, scene, draw, text, play };
}

describe('the board', () => {
  test.each([
    [1, 2],
    [6, 6],
    [8, 8],
    [1, 16],
    [16, 1],
    [16, 16],
  ])('shows every tile of %ix%i, and a click on its middle finds it', (rows, columns) => {
    const { view, scene, draw } = show(chequered(rows, columns), { min_group: 2 });
    for (const cursor of [
      { row: 0, col: 0 },
      { row: rows - 1, col: columns - 1 },
    ]) {
      scene.cursor = cursor;
      const { chars, width } = draw();
      const middle = (chars.indexOf('►') + chars.indexOf('◄')) / 2;
      const { x, y } = view.locate({ x: (middle % width) + 0.5, y: Math.floor(middle / width) + 0.5 });
      expect({ row: Math.floor(y), col: Math.floor(x) }).toEqual(cursor);
    }
  });

  test('has larger tiles when it has fewer, or more room', () => {
    const rowsPerTile = (side: number, width: number, height: number) => {
      const { view, draw } = show(chequered(side, side));
      draw({ width, height });
      return Math.round(1 / (view.locate({ x: 0, y: 1 }).y - view.locate({ x: 0, y: 0 }).y));
    };
    expect([rowsPerTile(8, 80, 22), rowsPerTile(6, 80, 22), rowsPerTile(8, 120, 38)]).toEqual([2, 3, 4]);
  });

  test('runs a playable group together, and no smaller one', () => {
    const { draw } = show(cornered('3 3 3 4 4'));
    const { chars, papers } = draw();
    const [diamond, triangle] = [chars.indexOf('◆'), chars.indexOf('▲')];
    expect(papers[diamond + 3]).toBe(papers[diamond]);
    expect(papers[triangle + 3]).not.toBe(papers[triangle]);
  });

  test('tells the cursor, its group, lightning and the hint without colour', () => {
    const { scene, text } = show(cornered('3 3:7 3'));
    scene.cursor = { row: 0, col: 0 };
    expect(text()).toContain('► ◆ ◄ (◆7)   (◆)');
    Object.assign(scene, { isArmed: true, hint: scene.cursor });
    expect(text()).toMatch(/× ◆ × {2}◆7 {5}◆.*\n.*HINT!/);
  });

  test('leaves the tile under the cursor its colour', () => {
    const { scene, draw } = show(cornered('3 3 3'));
    const face = ({ chars, papers }: CellBuffer) => papers[chars.indexOf('◆')];
    const unpointed = face(draw());
    scene.cursor = { row: 0, col: 0 };
    expect(face(draw())).toBe(unpointed);
  });

  test('shortens a value that is longer than its tile', () => {
    expect(show(cornered('1:9999 2:12345 3:987654321'), { mode: 'unlimited' }).text()).toContain(
      '♥9999 ●12k  ◆987M',
    );
  });
});

describe('this move', () => {
  test.each([
    ['3 3:7 3', 'regular', /×3 ─► +◆9 [\s\S]*\+3 points/],
    ['max max max', 'regular', /\+300 points[\s\S]*Explodes!/],
    ['3 3', 'regular', /Loose[\s\S]*Needs 1 more/],
    ['3 3 3', 'unlimited', /17 short of your 20/],
  ] as const)('explains %s in %s', (corner, mode, words) => {
    const { scene, text } = show(cornered(corner), { mode, starting_score: 20 });
    scene.cursor = { row: 0, col: 0 };
    expect(text()).toMatch(words);
  });

  test('objects to a loose tile only from its refusal until the cursor leaves', () => {
    const { scene, text, play } = show(cornered('3 3'));
    const objectsAt = (col: number) => {
      scene.cursor = { row: 0, col };
      return text().includes('Too few to join');
    };
    expect(objectsAt(0)).toBe(false);
    play(joinAt({ row: 0, col: 0 }));
    expect([0, 0, 1, 0].map(objectsAt)).toEqual([true, true, false, false]);
  });
});

describe('above the board', () => {
  test('a cleared goal is ticked, and the moves count down', () => {
    const { text, play } = show(cornered('3 3 3'), {
      mode: 'objective',
      objectives: gridOf('3:3 1:9')[0],
      limit: 5,
    });
    expect(text()).toMatch(/GOALS +◆3 +♥9 +5 moves left/);
    play(joinAt({ row: 0, col: 0 }));
    expect(text()).toMatch(/GOALS ✓◆3 +♥9 +4 moves left/);
  });

  test('goals that do not fit are counted', () => {
    const objectives = Array.from({ length: 12 }, (_, index): Tile => [1, 10 + index]);
    expect(show(cornered(), { mode: 'objective', objectives, limit: 5 }).text()).toMatch(
      /♥13 +\+8 +5 moves left/,
    );
  });

  test('a duel marks whose turn it is', () => {
    const { text, play } = show(cornered('3 3 3'), { mode: 'duel', limit: 10 });
    expect(text()).toMatch(/► You: 0 +10 moves left +Bot: 0/);
    play(joinAt({ row: 0, col: 0 }));
    expect(text()).toMatch(/ {2}You: 3 +9 moves left +► Bot: 0/);
  });
});

describe('a move', () => {
  const film = (reducedMotion: boolean) => {
    const { text, play } = show(cornered('max max max'));
    play(joinAt({ row: 0, col: 1 }));
    return Array.from({ length: 40 }, () => text({ elapsed: 0.05, reducedMotion }));
  };

  test('plays out with its points, and then the board stands still', () => {
    const frames = film(false);
    expect(new Set(frames).size).toBeGreaterThan(10);
    expect(frames[5]).toContain(' +300 ');
    expect(new Set(frames.slice(-5)).size).toBe(1);
  });

  test('with reduced motion shows only its points', () => {
    const frames = [...new Set(film(true))];
    expect(frames.map((frame) => frame.includes('+300'))).toEqual([true, false]);
  });
});

test.each([
  [6, '●21 ◆13 ✦★✦ ♥7'],
  [8, '21 13  ★ ♥7'],
])('a final picture of %i columns keeps its labels apart', (side, labels) => {
  const grid = cornered('2:21 3:13 max 1:7').map((tiles) => tiles.slice(0, side));
  const buffer = new CellBuffer(28, 10);
  art.drawPicture(buffer.surface(), pictureOf(grid.slice(0, side), 'regular'));
  expect(buffer.lines().join('\n')).toContain(labels);
});

test('a final picture too large to label is a mosaic', () => {
  const buffer = new CellBuffer(28, 10);
  art.drawPicture(buffer.surface(), pictureOf(chequered(16, 16), 'regular'));
  expect(buffer.lines().filter((line) => /^ {6}[▀▄]{16} {6}$/.test(line))).toHaveLength(8);
});

test('a replay keeps the side panel, tells the last move there, and marks the tile that it made', () => {
  const { text, play } = show(gridOf('1 2 3', '1 3 2', '1 2 3'));
  expect(text({ isReplay: true })).toMatch(/LAST MOVE.*NEXT LIGHTNING.*TILES/s);
  play(joinAt({ row: 0, col: 0 }));
  const markedRow = (elapsed: number) =>
    text({ isReplay: true, elapsed })
      .split('\n')
      .findIndex((line) => /►.*◄/.test(line));
  const chosenRow = markedRow(0);
  expect(text({ isReplay: true })).toMatch(/Row 1, column 1.*×3.*\+3 points/s);
  expect(chosenRow).toBeGreaterThan(0);
  expect(markedRow(5)).toBeGreaterThan(chosenRow);
});

/** What a new view makes of a state, as after a seek. */
function firstSight(state: LoloState) {
  const buffer = new CellBuffer(80, 22);
  const still = { seconds: 0, elapsed: 0, blend: 1, reducedMotion: false, isPreview: false };
  art.createView().draw(buffer.surface(), { state, scene: undefined, ...still });
  return buffer.lines();
}

test('a replay tells and marks the last move after a seek too', () => {
  const { state, play } = show(gridOf('1 2 3', '1 3 2', '1 2 3'));
  play(joinAt({ row: 0, col: 0 }));
  expect(firstSight(state).join('\n')).toMatch(/Row 1, column 1.*×3.*\+3 points.*►.*◄/s);
});

test.each(PUZZLES.map(({ about }, index) => [index + 1, about]))(
  'puzzle %i tells the whole of its idea beside the board',
  (puzzle, about) => {
    const { state } = new Run(lolo, resolveSetup(lolo, { mode: 'objective', seed: 1, options: { puzzle } }));
    const lines = firstSight(state);
    const row = lines.findIndex((line) => line.includes('THIS PUZZLE'));
    const column = lines[row].indexOf('THIS PUZZLE');
    const told = lines.slice(row + 1).map((line) => line.slice(column).trim());
    expect(told.join(' ').trim()).toBe(about);
  },
);
