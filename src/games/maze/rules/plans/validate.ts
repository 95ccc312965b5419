import { expectList, expectOneOf, expectRecord, expectText, refuse } from '../../../../engine/expect.ts';
import { Refusal } from '../../../../engine/refusal.ts';
import {
  type Content,
  columnsOf,
  DOOR_LETTERS,
  ITEM_LETTERS,
  LETTERS,
  LOOK_IDS,
  type Plan,
  PROFESSOR_LETTERS,
} from './plan.ts';
import { prove } from './prove.ts';

/** Across and down, in a file's own cells. */
export const MAX_MAZE_CELLS = 256;
/** A contest maze has a tile of wall on each side of every cell. */
const MAX_SIDE_TILES = 2 * MAX_MAZE_CELLS + 1;
/** Of all floors together: as many as the largest maze has. */
const MAX_TILES = MAX_SIDE_TILES * MAX_SIDE_TILES;
/** A floor with pieces is searched many times over. These have as many as one typed maze and its border. */
const MAX_TILES_WITH_PIECES = (MAX_MAZE_CELLS + 2) * (MAX_MAZE_CELLS + 2);
export const MAX_FLOORS = 50;
export const MAX_NAME_LENGTH = 24;

export const PLAN_LETTERS = [
  ...Object.values(LETTERS),
  ...Object.keys(ITEM_LETTERS),
  ...Object.keys(PROFESSOR_LETTERS),
  ...DOOR_LETTERS,
].join('');

export function validateContent(content: unknown): Content {
  const record = expectRecord('content', content, ['plans']);
  const plans: Plan[] = [];
  for (const value of expectList('plans', record.plans, { min: 1, max: MAX_FLOORS })) {
    const floor = `floor ${plans.length + 1}`;
    const plan = checkShape(floor, value);
    plans.push(plan);
    const excess = excessOf(plans);
    if (excess) throw new Refusal(`${floor}: ${excess}`);
    checkProof(floor, plan);
  }
  return { plans };
}

/** The limit that these floors pass together, if any. */
export function excessOf(plans: readonly Plan[]): string | undefined {
  if (plans.length > MAX_FLOORS) return `too many floors: a school has at most ${MAX_FLOORS}`;
  if (countTiles(plans) > MAX_TILES) return `too large: all floors together have at most ${MAX_TILES} tiles`;
  const withPieces = plans.filter(({ rows }) => rows.some((row) => row.includes(LETTERS.piece)));
  if (countTiles(withPieces) <= MAX_TILES_WITH_PIECES) return undefined;
  return `too large: the floors with puzzle pieces together have at most ${MAX_TILES_WITH_PIECES} tiles`;
}

function countTiles(plans: readonly Plan[]): number {
  return plans.reduce((tiles, plan) => tiles + columnsOf(plan) * plan.rows.length, 0);
}

function checkShape(floor: string, value: unknown): Plan {
  const record = expectRecord(floor, value, ['name', 'look', 'isDark', 'rows']);
  const name = expectText(`${floor}, name`, record.name, MAX_NAME_LENGTH);
  if (/\p{Cc}/u.test(name)) refuse(`${floor}, name`, 'no control characters', name);
  return {
    name,
    look: expectOneOf(`${floor}, look`, record.look, LOOK_IDS),
    isDark: expectOneOf(`${floor}, isDark`, record.isDark, [false, true]),
    rows: checkRows(floor, record.rows),
  };
}

function checkRows(floor: string, value: unknown): string[] {
  const rows: string[] = [];
  for (const item of expectList(`${floor}, rows`, value, { min: 1, max: MAX_SIDE_TILES })) {
    const name = `${floor}, row ${rows.length + 1}`;
    const row = expectText(name, item, MAX_SIDE_TILES);
    const { length } = rows[0] ?? row;
    if (row.length !== length) refuse(name, `a length of ${length}`, row.length);
    const stranger = [...row].find((letter) => !PLAN_LETTERS.includes(letter));
    if (stranger !== undefined) refuse(name, `only ${PLAN_LETTERS}`, stranger);
    rows.push(row);
  }
  return rows;
}

function checkProof(floor: string, plan: Plan): void {
  const { flaw } = prove(plan);
  if (!flaw) return;
  const { problem, tile } = flaw;
  if (tile === undefined) throw new Refusal(`${floor}: ${problem}`);
  const columns = columnsOf(plan);
  const place = `row ${Math.floor(tile / columns) + 1}, column ${(tile % columns) + 1}`;
  throw new Refusal(`${floor}, ${place}: ${problem}`);
}
