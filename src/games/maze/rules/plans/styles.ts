// What gives each look's floors their own shape.
import { chance, type Random } from '../../../../engine/random.ts';
import type { Size } from './floors.ts';
import type { LookId } from './plan.ts';

export interface Style {
  readonly name: string;
  readonly smallestRoom: Size;
  readonly largestRoom: Size;
  /** The share of plots that hold a room. */
  readonly roomShare: number;
  /** How much likelier a corridor is to run straight on than to turn. */
  readonly straightness: number;
  /** The share of dead ends that are opened into loops. */
  readonly loopShare: number;
  /**
   * Whether furniture stands on a tile of a room, counted from the room's corner. It must leave every even
   * row or every even column clear, so that nothing is shut in.
   */
  isFurnished(column: number, row: number, random: Random): boolean;
}

const STACK_TILES = 5;
const BENCH_TILES = 3;
const APPARATUS_SHARE = 0.2;
const CRATE_SHARE = 0.6;

const isOdd = (count: number): boolean => count % 2 === 1;

export const STYLES: Readonly<Record<LookId, Style>> = {
  halls: {
    name: 'The Halls',
    smallestRoom: { across: 3, down: 2 },
    largestRoom: { across: 4, down: 2 },
    roomShare: 0.8,
    straightness: 2,
    loopShare: 0.25,
    isFurnished: (column, row) => isOdd(column) && isOdd(row),
  },
  library: {
    name: 'The Library',
    smallestRoom: { across: 4, down: 3 },
    largestRoom: { across: 7, down: 3 },
    roomShare: 0.9,
    straightness: 2,
    loopShare: 0.3,
    isFurnished: (column, row) => isOdd(row) && column % (STACK_TILES + 1) !== 0,
  },
  laboratories: {
    name: 'The Laboratories',
    smallestRoom: { across: 3, down: 2 },
    largestRoom: { across: 4, down: 3 },
    roomShare: 0.8,
    straightness: 3,
    loopShare: 0.3,
    isFurnished: (column, row) => isOdd(row) && column % (BENCH_TILES + 1) !== 0,
  },
  gym: {
    name: 'The Gym',
    smallestRoom: { across: 5, down: 4 },
    largestRoom: { across: 7, down: 5 },
    roomShare: 0.85,
    straightness: 4,
    loopShare: 0.4,
    isFurnished: (column, row, random) => isOdd(column) && isOdd(row) && chance(random, APPARATUS_SHARE),
  },
  basement: {
    name: 'The Basement',
    smallestRoom: { across: 2, down: 2 },
    largestRoom: { across: 3, down: 3 },
    roomShare: 0.6,
    straightness: 1,
    // In the dark a dead end cannot be seen coming, so there are few.
    loopShare: 0.6,
    isFurnished: (column, row, random) => isOdd(column) && isOdd(row) && chance(random, CRATE_SHARE),
  },
};
