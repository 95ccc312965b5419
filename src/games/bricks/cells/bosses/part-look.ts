import type { Steps } from '../../../../draw/cells/animation.ts';
import type { Paints, Sprite } from '../../../../draw/cells/dots.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { Mood } from '../ufo.ts';

/** How one part of a boss is drawn. */
export interface PartLook {
  /** A dot to a column of the default board, centred on the part, and facing right. */
  readonly frames: Steps<Sprite>;
  /** For a part that swells: how many times finer than that its frames are drawn. */
  readonly fineness?: number;
  readonly paints: Paints;
  /** The paints that change with the boss's mood. */
  readonly moods?: Readonly<Partial<Record<Mood, Paints>>>;
  /** The paints that change once a guard has been struck. */
  readonly cracked?: Paints;
  /** Whether it turns to face the way that it moves. */
  readonly turns?: boolean;
  /** A character at its centre, which tells a weak part from the rest without colour. */
  readonly mark?: { readonly char: string; readonly paper: Colour };
}

/** A whole boss, small enough for a thumbnail. */
export interface Portrait {
  readonly picture: Sprite;
  /** One row of cells, for a line of text. */
  readonly badge: Sprite;
  readonly paints: Paints;
}
