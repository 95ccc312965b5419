/** A brick's character in a layout. */
export type BrickKind = '1' | '2' | '3' | '4' | '5' | '6';

interface BrickRow {
  readonly name: string;
  /** The hits that it takes, and what it scores when destroyed outright. */
  readonly strength: number;
  /** Whether plain hits harm it. A level is cleared when no such brick remains. */
  readonly isBreakable: boolean;
  /** Whether it takes its eight neighbours with it. */
  readonly explodes?: boolean;
  /** The kinds that it shows in turn, until a hit fixes it as one of them. */
  readonly cycle?: readonly BrickKind[];
}

export const BRICKS: Readonly<Record<BrickKind, BrickRow>> = {
  1: { name: 'Green', strength: 1, isBreakable: true },
  2: { name: 'Yellow', strength: 2, isBreakable: true },
  3: { name: 'Red', strength: 3, isBreakable: true },
  4: { name: 'Steel', strength: 5, isBreakable: false },
  5: { name: 'Exploding', strength: 1, isBreakable: true, explodes: true },
  6: { name: 'Rainbow', strength: 1, isBreakable: true, cycle: ['1', '2', '3'] },
};

export function isBrickKind(character: string): character is BrickKind {
  return Object.hasOwn(BRICKS, character);
}

export const BRICK_KINDS: readonly BrickKind[] = Object.keys(BRICKS).filter(isBrickKind);
