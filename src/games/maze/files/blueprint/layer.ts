// What can be painted on a floor. A cell is its letter in the file, but for a door, which takes a number.
import type { Brush, Cell, CellLook, Layer } from '../../../../cartridge/blueprint.ts';
import {
  AMBER,
  CORAL,
  CYAN,
  GREEN,
  LINE,
  MUTED,
  ORANGE,
  PINK,
  STEEL,
  VIOLET,
} from '../../../../draw/palette.ts';
import { counted } from '../../../../formats/words.ts';
import { ITEMS } from '../../rules/item-kinds.ts';
import {
  DOOR_LETTERS,
  ITEM_LETTERS,
  LETTERS,
  PROFESSOR_LETTERS,
  piecesToOpen,
} from '../../rules/plans/plan.ts';
import { PROFESSORS } from '../../rules/professor-kinds.ts';

const DOOR = 'door';
const FURNITURE_COLOUR = 0xa9744f;

type Tool = Brush & { readonly look: CellLook };

/** These have no figures: they are drawn as the ground. */
const BUILDING: readonly Tool[] = [
  { id: LETTERS.wall, about: 'Stops walking, pencils and sight', look: { name: 'Wall', colour: MUTED } },
  { id: LETTERS.corridor, about: 'Open to all', look: { name: 'Corridor', colour: LINE } },
  { id: LETTERS.room, about: 'As a corridor, with another floor', look: { name: 'Room', colour: STEEL } },
  {
    id: LETTERS.furniture,
    about: 'As solid as a wall',
    look: { name: 'Furniture', colour: FURNITURE_COLOUR },
  },
].map((tool) => ({ ...tool, group: 'Building' }));

const ROUTE: readonly Tool[] = [
  {
    id: LETTERS.start,
    about: 'Where the student begins',
    isUnique: true,
    look: { name: 'Start', colour: AMBER, figure: 'student' },
  },
  {
    id: LETTERS.exit,
    about: 'Any exit ends the floor',
    look: { name: 'Exit', colour: GREEN, figure: 'exit' },
  },
  {
    id: LETTERS.piece,
    about: 'Counts towards every door',
    look: { name: ITEMS.piece.name, colour: PINK, figure: 'piece' },
  },
  {
    id: DOOR,
    about: 'Opens once so many pieces are held',
    amount: { label: 'Pieces', min: 1, max: DOOR_LETTERS.length },
    look: { name: 'Door', colour: ORANGE, figure: 'door' },
  },
].map((tool) => ({ ...tool, group: 'The way out' }));

const PRIZES: readonly Tool[] = [
  ...Object.entries(ITEM_LETTERS).map(([id, kind]) => ({
    id,
    about: counted(ITEMS[kind].points, 'point'),
    look: { name: ITEMS[kind].name, colour: CYAN, figure: kind },
  })),
  {
    id: LETTERS.spot,
    about: 'The seed may put an item here that you left out',
    look: { name: 'Spot for an item', colour: VIOLET, badge: LETTERS.spot },
  },
].map((tool) => ({ ...tool, group: 'Items' }));

const STAFF: readonly Tool[] = Object.entries(PROFESSOR_LETTERS).map(([id, kind]) => ({
  id,
  group: 'Professors',
  about: PROFESSORS[kind].habit,
  look: { name: PROFESSORS[kind].name, colour: CORAL, figure: kind },
}));

const TOOLS = [...BUILDING, ...ROUTE, ...PRIZES, ...STAFF];
const LOOKS = new Map(TOOLS.map(({ id, look }) => [id, look]));

export function cellOfLetter(letter: string): Cell {
  return piecesToOpen(letter) > 0 ? `${DOOR}:${letter}` : letter;
}

export function letterOfCell(cell: Cell): string {
  return cell.replace(`${DOOR}:`, '');
}

function lookOf(cell: Cell): CellLook {
  const door = LOOKS.get(DOOR);
  if (!cell.startsWith(`${DOOR}:`)) return LOOKS.get(cell) ?? { name: 'Unknown', colour: CORAL, badge: '!' };
  const badge = letterOfCell(cell);
  return { ...door, name: `Door for ${counted(Number(badge), 'piece')}`, badge };
}

export const FLOOR_LAYER: Layer = {
  name: 'Floor',
  blank: LETTERS.corridor,
  rim: LETTERS.wall,
  brushes: () => TOOLS,
  lookOf,
};
