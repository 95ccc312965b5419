import type { Blueprint, Sheet } from '../../../../cartridge/blueprint.ts';
import { MAX_SIDE } from '../../rules/grid.ts';
import { fields } from './fields.ts';
import { open } from './open.ts';
import { TILE_LAYER } from './tiles.ts';
import { write } from './write.ts';

const SIDE = { min: 1, max: MAX_SIDE };

/** A heart of hearts. */
const FIRST_PUZZLE: Sheet = {
  layers: [
    [
      '2:1 1:1 1:1 3:1 1:1 1:1 2:1',
      '1:1 1:1 1:1 1:1 1:1 1:1 1:1',
      '1:1 1:1 1:1 1:5 1:1 1:1 1:1',
      '2:1 1:1 1:1 1:1 1:1 1:1 2:1',
      '2:1 2:1 1:1 1:1 1:1 2:1 2:1',
      '3:4 3:1 2:3 1:1 2:3 3:1 3:4',
    ].map((row) => row.split(' ')),
  ],
  values: {
    mode: 'objective',
    objectives: ['1:30', '2:15', '3:12'],
    limit: 10,
    min_group: 3,
    types: 3,
    scoring: 'usual',
    starting_score: 0,
  },
};

export const blueprints: readonly Blueprint[] = [
  {
    id: 'lolo',
    name: 'Lolo puzzle',
    about: 'A starting board, and the tiles to make from it. Erase every tile to have the board dealt',
    sheetName: 'puzzle',
    maxSheets: 1,
    extension: '.json',
    columns: SIDE,
    rows: SIDE,
    cellAspect: 1,
    layers: [TILE_LAYER],
    fields,
    newSheet: () => FIRST_PUZZLE,
    write,
    open,
  },
];
