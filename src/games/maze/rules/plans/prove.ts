// The one proof that a floor can be finished, for built-in, generated and people's own floors alike.
import {
  DOOR_LETTERS,
  gridOf,
  ITEM_LETTERS,
  LETTERS,
  letterOf,
  type Plan,
  PROFESSOR_LETTERS,
  piecesToOpen,
  tilesWith,
} from './plan.ts';
import { Steps, waysFrom } from './steps.ts';

/** Something wrong with a floor, in words for its author. */
export interface Flaw {
  readonly problem: string;
  readonly tile?: number;
}

export interface Proof {
  /** Why the floor cannot be played, if it cannot. */
  readonly flaw?: Flaw;
  readonly warnings: readonly Flaw[];
}

const ITEMS = Object.keys(ITEM_LETTERS).join('') + LETTERS.spot;

/** These keep every floor quick to prove and to play. */
const QUOTAS = [
  { letters: LETTERS.piece, most: DOOR_LETTERS.length, name: 'puzzle pieces' },
  { letters: DOOR_LETTERS, most: 64, name: 'doors' },
  { letters: Object.keys(PROFESSOR_LETTERS).join(''), most: 24, name: 'professors' },
  { letters: ITEMS, most: 99, name: 'items and spots for items' },
  { letters: LETTERS.exit, most: 256, name: 'exits' },
];

export function prove(plan: Plan): Proof {
  const flaw = countingFlaw(plan);
  if (flaw) return { flaw, warnings: [] };
  const reach = explore(plan);
  const blockage = doorFlaw(plan, reach) ?? exitFlaw(plan, reach);
  return blockage ? { flaw: blockage, warnings: [] } : { warnings: strandedThings(plan, reach) };
}

function countingFlaw(plan: Plan): Flaw | undefined {
  const [start, secondStart] = tilesWith(plan, LETTERS.start);
  if (start === undefined) return { problem: `there is no start: mark one with "${LETTERS.start}"` };
  if (secondStart !== undefined)
    return { problem: 'a second start: a floor has only one', tile: secondStart };
  if (tilesWith(plan, LETTERS.exit).length === 0) {
    return { problem: `there is no exit: mark one with "${LETTERS.exit}"` };
  }
  for (const { letters, most, name } of QUOTAS) {
    const tile = tilesWith(plan, letters)[most];
    if (tile !== undefined) return { problem: `too many ${name}: a floor has at most ${most}`, tile };
  }
  return undefined;
}

/** All that the student can get to, by taking every piece and opening every door that they allow. */
interface Reach {
  readonly pieces: number;
  /** Whether the student can stand on a tile, or touch it if it is a shut door or an exit. */
  touches(tile: number): boolean;
}

/** Each round finds another piece or is the last, so there are at most ten. */
function explore(plan: Plan, held = 0): Reach {
  const grid = gridOf(plan, held);
  // An exit ends the floor, so nothing is reached through one.
  for (const exit of tilesWith(plan, LETTERS.exit)) grid.open[exit] = 0;
  const steps = new Steps(grid, tilesWith(plan, LETTERS.start));
  const pieces = tilesWith(plan, LETTERS.piece).filter((piece) => steps.reaches(piece)).length;
  if (pieces > held) return explore(plan, pieces);
  return { pieces, touches: (tile) => waysFrom(grid, tile).some((next) => steps.reaches(next)) };
}

function piecesInWords(count: number): string {
  return count === 1 ? '1 piece' : `${count} pieces`;
}

/** The first door that the student comes to and can never open. */
function doorFlaw(plan: Plan, reach: Reach): Flaw | undefined {
  const needOf = (door: number): number => piecesToOpen(letterOf(plan, door));
  const [door] = tilesWith(plan, DOOR_LETTERS)
    .filter((tile) => needOf(tile) > reach.pieces && reach.touches(tile))
    .sort((first, second) => needOf(first) - needOf(second));
  if (door === undefined) return undefined;

  const need = piecesInWords(needOf(door));
  const pieces = tilesWith(plan, LETTERS.piece);
  if (needOf(door) > pieces.length) {
    return { problem: `this door needs ${need}, but the floor has ${pieces.length || 'none'}`, tile: door };
  }
  const unlocked = new Steps(gridOf(plan, DOOR_LETTERS.length), [door]);
  const missed = pieces.filter((piece) => !reach.touches(piece));
  const behind = missed.find((piece) => unlocked.reaches(piece));
  const cause = behind === undefined ? 'is walled in' : 'lies behind its own door';
  const problem = `this piece ${cause}: the door needs ${need}, and ${reach.pieces || 'none'} can be reached`;
  return { problem, tile: behind ?? missed[0] ?? door };
}

function exitFlaw(plan: Plan, reach: Reach): Flaw | undefined {
  const exits = tilesWith(plan, LETTERS.exit);
  if (exits.some(reach.touches)) return undefined;
  return { problem: 'the exit cannot be reached from the start: walls shut it off', tile: exits[0] ?? 0 };
}

function strandedThings(plan: Plan, reach: Reach): Flaw[] {
  return tilesWith(plan, ITEMS + LETTERS.piece)
    .filter((tile) => !reach.touches(tile))
    .map((tile) => {
      const thing = letterOf(plan, tile) === LETTERS.piece ? 'piece' : 'item';
      return { problem: `this ${thing} cannot be reached from the start`, tile };
    });
}
