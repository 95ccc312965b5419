// What both views and the readouts agree on: the names of figures and sceneries.
import type { Figure } from '../../cartridge/picture.ts';
import { isKindIn } from '../../engine/kinds.ts';
import { ITEMS, type ItemKind } from './rules/item-kinds.ts';
import { LETTERS, LOOK_IDS, type LookId } from './rules/plans/plan.ts';
import { PROFESSORS, type ProfessorKind } from './rules/professor-kinds.ts';

const PLAIN_FIGURES = ['student', 'pencil', 'door', 'exit', 'wall'] as const;

/** The figures that a picture's floor plan is built from. All else in it is corridor. */
export const GROUND_LETTERS = {
  wall: LETTERS.wall,
  room: LETTERS.room,
  furniture: LETTERS.furniture,
} as const;

/** The side of a tile in the canvas art. */
export const TILE_PIXELS = 16;

/** Professors and items go by their kinds, and the rest by their types. */
export type Subject =
  | { readonly type: (typeof PLAIN_FIGURES)[number] }
  | { readonly type: 'professor'; readonly kind: ProfessorKind }
  | { readonly type: 'item'; readonly kind: ItemKind };

/** What a figure shows, if it is one of this game's. */
export function subjectOf(figure: Figure): Subject | undefined {
  if (isKindIn(PROFESSORS, figure)) return { type: 'professor', kind: figure };
  if (isKindIn(ITEMS, figure)) return { type: 'item', kind: figure };
  const type = PLAIN_FIGURES.find((plain) => plain === figure);
  return type && { type };
}

/** A stored picture may name a scenery from another release. */
export function lookNamed(scenery: string): LookId {
  return LOOK_IDS.find((id) => id === scenery) ?? LOOK_IDS[0];
}

/** In px: nearer to the student than this, a ghost goes unnamed. */
export const GHOST_NAME_GAP = 60;
