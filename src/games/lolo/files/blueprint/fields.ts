// A game's settings beside its grid. A field's id is its key in the file.
import type { SheetField, Values } from '../../../../cartridge/blueprint.ts';
import { isNumbered } from '../../look.ts';
import { LARGEST_VALUE, LIMIT, OBJECTIVES, SMALLEST_GROUP, TYPES } from '../../rules/content.ts';
import { MAX_SIDE } from '../../rules/grid.ts';
import { MODE_IDS, MODES } from '../../rules/modes.ts';
import { modeIn } from './tiles.ts';

const MODE: SheetField = {
  id: 'mode',
  label: 'Mode',
  kind: 'choice',
  choices: MODE_IDS.map((id) => ({ id, label: MODES[id].name })),
};
const GOALS: SheetField = {
  id: 'objectives',
  label: 'Tiles to make',
  kind: 'cells',
  maxLength: OBJECTIVES.max,
};
const JOINS: SheetField = { id: 'limit', label: 'Joins allowed', kind: 'number', ...LIMIT };
const GROUP: SheetField = {
  id: 'min_group',
  label: 'Smallest group',
  kind: 'number',
  min: SMALLEST_GROUP,
  max: MAX_SIDE * MAX_SIDE,
};
const FALLING: SheetField = { id: 'types', label: 'Types that fall in', kind: 'number', ...TYPES };
/** No key of the file. A starting score that is left out is not 0 in every mode. */
const SCORING: SheetField = {
  id: 'scoring',
  label: 'The score starts',
  kind: 'choice',
  choices: [
    { id: 'usual', label: 'As usual' },
    { id: 'given', label: 'At a number' },
  ],
};
const SCORE: SheetField = {
  id: 'starting_score',
  label: 'Starting score',
  kind: 'number',
  min: 0,
  max: LARGEST_VALUE,
};

export function fields(values: Values): SheetField[] {
  const mode = modeIn(values);
  const isPuzzle = mode === 'objective';
  return [
    MODE,
    isPuzzle && GOALS,
    (isPuzzle || MODES[mode].limit !== undefined) && JOINS,
    GROUP,
    !isNumbered(mode) && FALLING,
    SCORING,
    values.scoring === 'given' && SCORE,
  ].filter((field) => field !== false);
}
