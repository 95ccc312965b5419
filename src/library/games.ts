// The types that programs see, by game id.
import type { BricksTypes } from '../games/bricks/rules/game.ts';
import type { LastStandTypes } from '../games/last-stand/rules/game.ts';
import type { LoloTypes } from '../games/lolo/rules/game.ts';
import type { MazeTypes } from '../games/maze/rules/game.ts';
import type { OutpostTypes } from '../games/outpost/rules/game.ts';

export interface Games {
  bricks: BricksTypes;
  'last-stand': LastStandTypes;
  lolo: LoloTypes;
  outpost: OutpostTypes;
  maze: MazeTypes;
}

export type GameId = keyof Games;

export type Observation<Id extends GameId> = Games[Id]['published'];

/** Whole numbers. Those left out are 0. */
export type Input<Id extends GameId> = Partial<Games[Id]['input']>;

/** What a bot is told beside the observation. */
export interface Situation<Event> {
  readonly game: string;
  readonly mode: string;
  readonly seed: number;
  readonly options: Readonly<Record<string, number>>;
  /** The seat that is asked, from 0. */
  readonly player: number;
  /** How many ticks or turns have been played. */
  readonly tick: number;
  /** What the last step brought: `invalid`, if the game refused the move. */
  readonly events: readonly Event[];
}

/** The default export of a module for `--bot FILE`. */
export type Bot<Id extends GameId> = (
  observation: Observation<Id>,
  situation: Situation<Games[Id]['event']>,
) => Input<Id>;
