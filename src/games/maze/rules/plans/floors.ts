// What the generator is asked for.
import type { LookId, ProfessorKind } from './plan.ts';

/** In cells: a cell is a tile of corridor, with a tile of wall between it and the next. */
export interface Size {
  readonly across: number;
  readonly down: number;
}

export interface Design {
  readonly look: LookId;
  readonly isDark: boolean;
  readonly size: Size;
  /** The floor is a row of wings with one door between each two. This is the pieces hidden before each door. */
  readonly pieces: readonly number[];
  /** In the order in which the student meets them. */
  readonly professors: readonly ProfessorKind[];
}

/** Each floor brings in one new thing or two, and shows a new professor first. */
export const SEMESTER_FLOORS: readonly Design[] = [
  {
    look: 'halls',
    isDark: false,
    size: { across: 13, down: 7 },
    pieces: [],
    professors: ['patroller', 'guard'],
  },
  {
    look: 'library',
    isDark: false,
    size: { across: 17, down: 9 },
    pieces: [1],
    professors: ['librarian', 'guard', 'patroller'],
  },
  {
    look: 'laboratories',
    isDark: false,
    size: { across: 20, down: 11 },
    pieces: [2],
    professors: ['chaser', 'patroller', 'guard', 'librarian', 'patroller'],
  },
  {
    look: 'gym',
    isDark: false,
    size: { across: 24, down: 13 },
    pieces: [1, 2],
    professors: ['coach', 'guard', 'chaser', 'patroller', 'coach', 'librarian'],
  },
  {
    look: 'basement',
    isDark: true,
    size: { across: 27, down: 15 },
    pieces: [1, 2],
    professors: ['patroller', 'guard', 'chaser', 'librarian', 'coach', 'patroller', 'dean'],
  },
];

/** Random's floor, in whichever look. */
export const RANDOM_FLOOR: Omit<Design, 'look'> = {
  isDark: false,
  size: { across: 20, down: 11 },
  pieces: [1],
  professors: ['patroller', 'chaser', 'guard', 'coach'],
};
