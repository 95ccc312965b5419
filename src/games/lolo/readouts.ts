import type { Readout } from '../../cartridge/hud.ts';
import { counted } from '../../formats/words.ts';
import { isNumbered, tileFigure } from './look.ts';
import { MAX_TILE, MAX_TILE_VALUE, tileAt } from './rules/grid.ts';
import { JOINS_PER_LIGHTNING, MODES } from './rules/modes.ts';
import { previewJoin } from './rules/preview.ts';
import { PUZZLES, puzzleNumbered } from './rules/puzzles.ts';
import { type LoloState, playerToMove } from './rules/state.ts';
import type { Scene } from './scene.ts';
import { tileName } from './words.ts';

type Notes = Extract<Readout, { kind: 'notes' }>['notes'];

/** Always one note, so that the panels keep their places as the cursor moves. */
function thisMove(state: LoloState, { cursor, isArmed }: Scene): Notes[number] {
  const tile = cursor && tileAt(state.grid, cursor.row, cursor.col);
  if (isArmed) return { figure: 'lightning', name: 'Lightning is armed', text: 'Choose any tile' };
  if (!cursor || !tile)
    return { figure: 'linked', name: 'No group chosen', text: 'A chosen one shows what it makes' };

  const numbered = isNumbered(state.mode);
  const join = previewJoin(state, cursor.row, cursor.col);
  const size = join.group.length;
  if (!join.isLegal) {
    return {
      figure: tileFigure(tile, numbered),
      name: 'Loose',
      text: `Needs ${state.minGroup - size} more to join`,
    };
  }
  const extras = [
    ...(join.explodes ? ['explodes'] : []),
    ...(join.objective === null ? [] : ['clears a goal']),
  ];
  const gain = join.points > 0 ? `+${counted(join.points, 'point')}` : `Makes ${tileName(state, join.made)}`;
  const text = [gain, ...extras].join(', ');
  return { figure: tileFigure(join.made, numbered), name: `Joins ${size} tiles`, text };
}

function key({ mode, minGroup }: LoloState): Notes {
  const { hasMaxTiles, summit } = MODES[mode].tiles;
  const max = {
    figure: tileFigure(MAX_TILE, false),
    name: 'Max tile',
    text: `Made at a value of ${MAX_TILE_VALUE}`,
  };
  return [
    { figure: 'linked', name: 'Linked', text: `Join ${minGroup} or more` },
    { figure: 'loose', name: 'Loose', text: 'Needs more neighbours' },
    ...(hasMaxTiles ? [max] : []),
    ...(summit
      ? [{ figure: tileFigure([summit, summit], true), name: `Make a ${summit}`, text: 'Each join adds 1' }]
      : []),
  ];
}

function ideaOf({ puzzle, objectives: [goal] }: LoloState): Notes {
  if (puzzle === null || !goal) return [];
  return [{ figure: tileFigure(goal.tile, false), name: 'This puzzle', text: puzzleNumbered(puzzle).about }];
}

function puzzleOf({ puzzle }: LoloState): Readout[] {
  if (puzzle === null) return [];
  return [
    { kind: 'stage', label: 'Puzzle', name: puzzleNumbered(puzzle).name, at: puzzle, of: PUZZLES.length },
  ];
}

export function readoutsOf(state: LoloState, scene: Scene): Readout[] {
  const joins = playerToMove(state).joins % JOINS_PER_LIGHTNING;
  return [
    ...puzzleOf(state),
    { kind: 'notes', label: 'This move', notes: [thisMove(state, scene)] },
    {
      kind: 'meter',
      label: 'Next lightning',
      text: `in ${counted(JOINS_PER_LIGHTNING - joins, 'join')}`,
      share: joins / JOINS_PER_LIGHTNING,
    },
    { kind: 'notes', label: 'How to play', notes: [...ideaOf(state), ...key(state)] },
  ];
}
