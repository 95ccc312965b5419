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
    limit: 20,
    seed: 1,
  },
];
