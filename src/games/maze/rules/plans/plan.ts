import { derived } from '../../../../engine/derived.ts';
import type { Grid } from '../../../../engine/grid.ts';
import { isKindIn } from '../../../../engine/kinds.ts';

/** The side of a tile, in px. */
export const TILE = 24;

export const LOOK_IDS = ['halls', 'library', 'laboratories', 'gym', 'basement'] as const;
export type LookId = (typeof LOOK_IDS)[number];

/** One floor of the school, a letter a tile. Its rows are of one length, and beyond them all is wall. */
export interface Plan {
  readonly name: string;
  readonly look: LookId;
  readonly isDark: boolean;
  readonly rows: readonly string[];
}

/** Floors, played in order. */
export interface Content {
  readonly plans: readonly Plan[];
}

export const LETTERS = {
  wall: '#',
  corridor: '.',
  room: ',',
  furniture: '=',
  start: 'S',
  exit: 'E',
  /** Where the seed may put an item. */
  spot: '?',
  piece: '*',
} as const;

export const ITEM_LETTERS = { b: 'backpack', c: 'calculator', a: 'apple' } as const;
export type ItemKind = (typeof ITEM_LETTERS)[keyof typeof ITEM_LETTERS];

export const PROFESSOR_LETTERS = {
  P: 'patroller',
  C: 'chaser',
  G: 'guard',
  R: 'coach',
  L: 'librarian',
  D: 'dean',
} as const;
export type ProfessorKind = (typeof PROFESSOR_LETTERS)[keyof typeof PROFESSOR_LETTERS];

/** A door is written as the number of pieces that open it. Opening it uses none of them up. */
export const DOOR_LETTERS = '123456789';

export function itemOf(letter: string): ItemKind | undefined {
  return isKindIn(ITEM_LETTERS, letter) ? ITEM_LETTERS[letter] : undefined;
}

export function professorOf(letter: string): ProfessorKind | undefined {
  return isKindIn(PROFESSOR_LETTERS, letter) ? PROFESSOR_LETTERS[letter] : undefined;
}

/** 0 for a letter that is no door. */
export function piecesToOpen(letter: string): number {
  return DOOR_LETTERS.indexOf(letter) + 1;
}

/** Walls and furniture stop walking, pencils and sight. */
export function isSolid(letter: string): boolean {
  return letter === LETTERS.wall || letter === LETTERS.furniture;
}

export function columnsOf(plan: Plan): number {
  return plan.rows[0]?.length ?? 0;
}

export function letterAt(plan: Plan, column: number, row: number): string {
  return plan.rows[row]?.[column] ?? LETTERS.wall;
}

/** A tile is an index, row by row, as a cell of a `Grid` is. */
export function letterOf(plan: Plan, tile: number): string {
  const columns = columnsOf(plan);
  return letterAt(plan, tile % columns, Math.floor(tile / columns));
}

/** The tiles that hold any of these letters, in reading order. */
export function tilesWith(plan: Plan, letters: string): number[] {
  const { text } = readingOf(plan);
  const tiles: number[] = [];
  for (const letter of letters) {
    for (let tile = text.indexOf(letter); tile >= 0; tile = text.indexOf(letter, tile + 1)) tiles.push(tile);
  }
  return letters.length > 1 ? tiles.sort((one, other) => one - other) : tiles;
}

/** Whether a tile has a room's floor. What stands on a tile hides its letter, so it takes its neighbours'. */
export function isInRoom(plan: Plan, column: number, row: number): boolean {
  const letter = letterAt(plan, column, row);
  if (letter === LETTERS.room) return true;
  if (letter === LETTERS.corridor || letter === LETTERS.wall) return false;
  const beside = [
    letterAt(plan, column - 1, row),
    letterAt(plan, column + 1, row),
    letterAt(plan, column, row - 1),
    letterAt(plan, column, row + 1),
  ];
  if (beside.includes(LETTERS.room)) return true;
  return letter === LETTERS.furniture && !beside.includes(LETTERS.corridor);
}

export const WALL_CODE = LETTERS.wall.charCodeAt(0);
const FURNITURE_CODE = LETTERS.furniture.charCodeAt(0);

/** A plan as it is searched. Generating and proving a floor ask for it dozens of times. */
interface Reading {
  /** A letter for each tile. */
  readonly text: string;
  /** With every door open. */
  readonly open: Uint8Array;
}

const readingOf = derived((plan: Plan): Reading => {
  const text = plan.rows.join('');
  const open = new Uint8Array(text.length);
  for (let tile = 0; tile < open.length; tile++) {
    const code = text.charCodeAt(tile);
    open[tile] = code === WALL_CODE || code === FURNITURE_CODE ? 0 : 1;
  }
  return { text, open };
});

/** Where someone who holds so many pieces can walk. It copies every tile: keep it, rather than ask each tick. */
export function gridOf(plan: Plan, pieces: number): Grid {
  const open = readingOf(plan).open.slice();
  for (const door of tilesWith(plan, DOOR_LETTERS.slice(pieces))) open[door] = 0;
  return { columns: columnsOf(plan), rows: plan.rows.length, cellSize: TILE, open };
}
