import type { Content } from './content.ts';

/** Boards and objectives are written as drawing.ts reads them. */
export interface PuzzlePage extends Partial<Pick<Content, 'types' | 'min_group'>> {
  readonly name: string;
  readonly about: string;
  /** Drawn, or a size to deal. */
  readonly board: string | Content['size'];
  readonly objectives: string;
  readonly limit: number;
  readonly seed: number;
}

/**
 * Each limit is one that the human bot meets about as often on any fresh tiles as on those of the puzzle's seed,
 * so no puzzle rests on knowing what falls next: nearly always at first, and seldom at the end.
 */
export const PUZZLE_BOOK: readonly PuzzlePage[] = [
  {
    name: 'First Steps',
    about: 'A join adds up its tiles. Make one of each kind worth 5 or more.',
    board: `
      a a b b c
      a b b c c
      a c a b c
      b c a a b
      b b c a b`,
    objectives: 'a5 b5 c5',
    limit: 15,
    seed: 1,
  },
  {
    name: 'Snowball',
    about: 'Keep one tile rolling: choose where it gathers, so that it lands among its own kind.',
    board: `
      b  c  a  b  a  c
      c  a  b  a  c  b
      a  b  c  a  a  c
      c  b  a  c  b  b
      b  a  a4 b  c  a
      c  c  a  b  c  a`,
    objectives: 'a20',
    limit: 20,
    seed: 101,
  },
  {
    name: 'Bullseye',
    about: 'Three rings, and none quite large enough. Gather each where it can still grow.',
    board: `
      a a a a a a a
      a b b b b b a
      a b c c c b a
      a b c c c b a
      a b c c c b a
      a b b b b b a
      a a a a a a a`,
    objectives: 'a30 b22 c15',
    limit: 21,
    seed: 201,
  },
  {
    name: 'Two by Two',
    about: 'Here a pair is enough to join.',
    board: `
      a a b c d
      c d b c d
      c d a a b
      b b c d b
      a a c d a`,
    types: 4,
    min_group: 2,
    objectives: 'a8 b8 c8 d8',
    limit: 34,
    seed: 302,
  },
  {
    name: 'Bolt from the Blue',
    about: 'One tile keeps two families apart, and lightning is not a move.',
    board: `
      a  b  c  a  b
      b  c  d4 c  a
      c  a  d3 b  b
      a  a  e  c  b
      b  d3 d4 d3 a
      c  b  a  c  c`,
    objectives: 'd17',
    limit: 2,
    seed: 401,
  },
  {
    name: 'Heirlooms',
    about: 'No more of the fourth kind will come. Dig out what lies between them.',
    board: `
      a  b  d5 c  a
      c  a  a  b  b
      b  c  a  a  c
      a  b  d5 c  c
      c  b  b  a  b
      a  c  b  a  a
      b  a  d5 c  b`,
    objectives: 'd15',
    limit: 4,
    seed: 502,
  },
  {
    name: 'The Well',
    about: 'Two kinds in a narrow shaft. What sinks to the bottom is hard to reach.',
    board: [8, 3],
    types: 2,
    objectives: 'a40 b40',
    limit: 12,
    seed: 603,
  },
  {
    name: 'Foursome',
    about: 'It takes four to join.',
    board: [8, 8],
    min_group: 4,
    objectives: 'a14 b14 c14',
    limit: 9,
    seed: 715,
  },
  {
    name: 'Staircase',
    about: 'One kind, four times over. A tile that clears a step is gone.',
    board: [6, 6],
    objectives: 'a4 a8 a12 a16',
    limit: 26,
    seed: 820,
  },
  {
    name: 'Fifty',
    about: 'Pile one kind up to 50, and it becomes a max tile.',
    board: [6, 6],
    objectives: '*',
    limit: 25,
    seed: 902,
  },
  {
    name: 'Chequers',
    about: 'Not a join in sight. Choose your one strike well.',
    board: `
      a b a b a b
      b a b a b a
      a b a b a b
      b a b a b a
      a b a b a b
      b a b a b a`,
    objectives: 'a16 b16',
    limit: 7,
    seed: 1005,
  },
  {
    name: 'The Shelf',
    about: 'Three rows leave little room to fall. Carry your tiles sideways.',
    board: [3, 10],
    objectives: 'a14 b14',
    limit: 18,
    seed: 1129,
  },
  {
    name: 'Boulders',
    about: 'The odd ones out will never join. Work around them, or let them sink.',
    board: `
      a b b c a a c
      c e a c b f c
      c a a b b a b
      b c c g a c b
      b h a b c i a
      a a b b c c a
      c b c a a b b`,
    objectives: 'a18 b18 c18',
    limit: 22,
    seed: 1252,
  },
  {
    name: 'Tightrope',
    about: 'One row, so nothing falls. A tile moves only by where you gather it.',
    board: 'a a b a b b a b a a b b',
    types: 2,
    min_group: 2,
    objectives: 'a16 b16',
    limit: 37,
    seed: 1301,
  },
  {
    name: 'Rainbow',
    about: 'Six kinds, in pairs, and every one is wanted.',
    board: [7, 7],
    types: 6,
    min_group: 2,
    objectives: 'a5 b5 c5 d5 e5 f5',
    limit: 28,
    seed: 1406,
  },
  {
    name: 'Pocket',
    about: 'Sixteen tiles. Every join must leave another.',
    board: [4, 4],
    objectives: 'a9 b9 c9',
    limit: 9,
    seed: 1501,
  },
  {
    name: 'Fine Line',
    about: 'Reach 46, but stay under 50, or the tile turns into a max tile.',
    board: [6, 6],
    objectives: 'b46',
    limit: 22,
    seed: 1612,
  },
  {
    name: 'Four Corners',
    about: 'Four heavy tiles, as far apart as can be. Walk one of them over to the others.',
    board: `
      a8 b b c a8
      b  a c a c
      c  c b a c
      b  a b b a
      a8 c c b a8`,
    objectives: 'a42',
    limit: 11,
    seed: 1710,
  },
  {
    name: 'Short Fuse',
    about: 'Three max tiles, at three heights. Bring them level.',
    board: `
      a * b c a b
      b c c * b a
      c a a b c c
      a c b b a b
      b b * a a c
      c a b c b c`,
    objectives: '*',
    limit: 9,
    seed: 1815,
  },
  {
    name: 'Grand Tour',
    about: 'Four kinds, a large board, and not a move to spare.',
    board: [8, 8],
    types: 4,
    objectives: 'a12 b16 c20 d24',
    limit: 25,
    seed: 1902,
  },
];
