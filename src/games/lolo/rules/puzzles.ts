import { refuse } from '../../../engine/expect.ts';
import { type Content, validate } from './content.ts';
import { gridOf, tilesOf } from './drawing.ts';
import { PUZZLE_BOOK, type PuzzlePage } from './puzzle-book.ts';

export interface Puzzle {
  readonly name: string;
  /** Its idea, in a sentence for the player. */
  readonly about: string;
  readonly seed: number;
  readonly content: Content;
}

function readPage({ name, about, seed, board, objectives, ...rules }: PuzzlePage): Puzzle {
  const layout = typeof board === 'string' ? { starting_grid: gridOf(board) } : { size: board };
  const content = validate({ mode: 'objective', objectives: tilesOf(objectives), ...layout, ...rules });
  return { name, about, seed, content };
}

/** The easiest first. */
export const PUZZLES: readonly Puzzle[] = PUZZLE_BOOK.map(readPage);

/** From 1. */
export function puzzleNumbered(number: number): Puzzle {
  return PUZZLES[number - 1] ?? refuse('puzzle', `a number from 1 to ${PUZZLES.length}`, number);
}
