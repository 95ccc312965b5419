import type { Blueprint, Sheet, SheetField } from '../../../../cartridge/blueprint.ts';
import type { Picture, Placed } from '../../../../cartridge/picture.ts';
import type { Box } from '../../../../engine/geometry.ts';
import { capitalised } from '../../../../formats/words.ts';
import { type GROUND_LETTERS, TILE_PIXELS } from '../../look.ts';
import { isInRoom, LETTERS, LOOK_IDS, letterAt, type Plan, TILE } from '../../rules/plans/plan.ts';
import { MAX_FLOORS, MAX_MAZE_CELLS, MAX_NAME_LENGTH } from '../../rules/plans/validate.ts';
import { FLOOR_LAYER } from './layer.ts';
import { open, planOf, sheetOf, write } from './sheets.ts';

const SIDE = { min: 1, max: MAX_MAZE_CELLS };

const FIRST_FLOOR: Plan = {
  name: 'Home Time',
  look: 'halls',
  isDark: false,
  rows: [
    '#####################',
    '#,,,,,,,#.......#..E#',
    '#,=,=,=,#.#####.#.###',
    '#,S,,,,,..#,a,#.1...#',
    '#,=,=,=,#.#,=,#.###.#',
    '#,,,,,,,#.#,,,..#c..#',
    '####.####.#####.#####',
    '#...........P.......#',
    '#.######.######.###.#',
    '#.#,,,,,,,,=,*#.#b#.#',
    '#.#,==,==,,,,,#.#.#.#',
    '#...,,,,,,,=,,#.....#',
    '#####################',
  ],
};

const FIELDS: readonly SheetField[] = [
  { id: 'name', label: 'Name', kind: 'text', maxLength: MAX_NAME_LENGTH },
  {
    id: 'look',
    label: 'Look',
    kind: 'choice',
    choices: LOOK_IDS.map((id) => ({ id, label: capitalised(id) })),
  },
  {
    id: 'dark',
    label: 'Lights',
    kind: 'choice',
    choices: [
      { id: 'no', label: 'On' },
      { id: 'yes', label: 'Out' },
    ],
  },
];

function groundAt(plan: Plan, column: number, row: number): keyof typeof GROUND_LETTERS | undefined {
  const letter = letterAt(plan, column, row);
  if (letter === LETTERS.wall) return 'wall';
  if (letter === LETTERS.furniture) return 'furniture';
  return isInRoom(plan, column, row) ? 'room' : undefined;
}

function groundOf(sheet: Sheet, area: Box): Picture {
  const plan = planOf(sheet);
  const figures: Placed[] = [];
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const figure = groundAt(plan, area.x + x, area.y + y);
      if (figure) figures.push([figure, (x + 0.5) * TILE, (y + 0.5) * TILE]);
    }
  }
  return { width: area.width * TILE, height: area.height * TILE, scenery: plan.look, figures };
}

export const blueprints: readonly Blueprint[] = [
  {
    id: 'maze',
    name: 'Maze',
    about: 'A school of one floor or many, with its doors, items and professors',
    sheetName: 'floor',
    maxSheets: MAX_FLOORS,
    extension: '.txt',
    columns: SIDE,
    rows: SIDE,
    cellAspect: 1,
    layers: [FLOOR_LAYER],
    fields: () => FIELDS,
    newSheet: () => sheetOf(FIRST_FLOOR),
    write,
    open,
    groundOf,
    groundPixels: { width: TILE_PIXELS, height: TILE_PIXELS },
  },
];
