import type { Layout } from '../layout.ts';

/** One of the campaign's levels or arenas, as it is designed. */
export interface Stage {
  readonly name: string;
  /** One line, shown until the first launch. */
  readonly hint: string;
  readonly layout: Layout;
  /** What each brick drops, in LBreakout's characters, cell for cell with the layout. */
  readonly bonuses: Layout;
  readonly boss?: 'queen' | 'serpent' | 'eclipse';
  /** Between descents of the bricks. Without it they stay where they are. */
  readonly descentSeconds?: number;
  /** A power that is in force for the whole level, whatever is caught or lost. */
  readonly lasting?: 'L' | 'F' | 'G' | 'dark';
}

/** Reads a picture whose every line is a row of bricks, a gap, and that row's bonuses. */
export function sideBySide(picture: string): Pick<Stage, 'layout' | 'bonuses'> {
  const rows = picture.trim().split(/\s+/);
  return {
    layout: rows.filter((_, index) => index % 2 === 0),
    bonuses: rows.filter((_, index) => index % 2 === 1),
  };
}
