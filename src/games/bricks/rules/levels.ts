import type { BossId } from './bosses/state.ts';
import { hasBreakable, type Layout } from './layout.ts';
import type { BricksState, PowerId, TimedPowerId } from './state.ts';

export interface Level {
  readonly name: string;
  readonly layout: Layout;
  /** What each brick drops, cell for cell with the layout, in the characters of the power-up table. */
  readonly bonuses?: Layout;
  /** Absent for our own. */
  readonly author?: string;
  /** One line, shown until the first launch. */
  readonly hint?: string;
  /** From 1, in the campaign. */
  readonly world?: number;
  readonly boss?: BossId;
  /** The board row of the layout's first, where it is not `LAYOUT_TOP_ROW`. */
  readonly top?: number;
  /** What bricks with no bonus of their own drop, each as likely as the next. */
  readonly drops?: { readonly chance: number; readonly powers: readonly PowerId[] };
  /** Between descents of the bricks. Without it they stay where they are. */
  readonly descentSeconds?: number;
  /** What the balls' speed is multiplied by. */
  readonly speed?: number;
  /** A power that is in force for the whole level, whatever is caught or lost. */
  readonly lasting?: TimedPowerId;
}

export function levelOf({ levels, level }: Pick<BricksState, 'levels' | 'level'>): Level {
  const current = levels[level];
  if (!current) throw new RangeError(`There is no level ${level + 1}`);
  return current;
}

/** Where a stage stands among its like, for the campaign's bosses are counted apart from its levels. */
export interface Numbering {
  readonly label: 'Level' | 'Boss';
  /** From 1. */
  readonly at: number;
  readonly of: number;
}

export function numberingOf(levels: readonly Level[], index: number): Numbering {
  const isBoss = levels[index]?.boss !== undefined;
  const isAlike = ({ boss }: Level): boolean => (boss !== undefined) === isBoss;
  return {
    label: isBoss ? 'Boss' : 'Level',
    at: levels.slice(0, index + 1).filter(isAlike).length,
    of: levels.filter(isAlike).length,
  };
}

/** "Level 9", or "Boss 1". */
export function titleOf({ levels, level }: Pick<BricksState, 'levels' | 'level'>): string {
  const { label, at } = numberingOf(levels, level);
  return `${label} ${at}`;
}

/** Play passes over a set's levels that are not. */
export function isPlayable({ layout }: Level): boolean {
  return hasBreakable(layout);
}

function drawn(picture: string): Layout {
  return picture.trim().split(/\s+/);
}

/** A hard sun on a soft horizon. Send the ball up a side and it works from behind; or dig for the core. */
const SUNRISE = drawn(`
  ............
  .1...66...1.
  ..1.2222.1..
  ...223322...
  16.235532.61
  ..22333322..
  111111111111
  ..11.11.11..
`);

/** A steel-hooped keg, slow to chip. Its fuse winds down to the right, behind a screen: light the end. */
const SHORT_FUSE = drawn(`
  ............
  .4334...2662
  335533..3333
  3255555...22
  335533.5...2
  .4334...5...
  .........5..
  62226.....5.
  33333.2..252
  21112.11.131
`);

/** Two steel bumpers to bank shots off, well clear of the UFO's shields. */
const ARENA = drawn(`
  ............
  ............
  ............
  ............
  ............
  ............
  ............
  ............
  ............
  .4........4.
`);

export const CLASSIC_LEVELS: readonly Level[] = [
  { name: 'Sunrise', layout: SUNRISE },
  { name: 'Short Fuse', layout: SHORT_FUSE },
];

export const BOSS_LEVEL: Level = { name: 'Mothership', layout: ARENA };
