import { kindsIn } from '../../../engine/kinds.ts';

export type ItemKind = 'backpack' | 'calculator' | 'apple' | 'piece';

interface ItemRow {
  readonly name: string;
  /** Each takes a second off the result. */
  readonly points: number;
}

export const ITEMS: Readonly<Record<ItemKind, ItemRow>> = {
  backpack: { name: 'Backpack', points: 5 },
  calculator: { name: 'Calculator', points: 5 },
  apple: { name: 'Apple', points: 5 },
  piece: { name: 'Puzzle piece', points: 0 },
};

/** The things that give points, and that the seed places. */
export const PRIZE_KINDS: readonly ItemKind[] = kindsIn(ITEMS).filter((kind) => ITEMS[kind].points > 0);
