import type { Timer } from './power-ups.ts';
import type { Random } from './random.ts';

export type Outcome = 'won' | 'lost' | 'unfinished';

/** One player's input for one step: named, bounded integers. All 0 means idle. */
export type Input = Readonly<Record<string, number>>;

/** Both ends are included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** Something that happened in a step. A turn-based game refuses a move by emitting `invalid`. */
export interface GameEvent {
  readonly type: string;
}

/** What every game's state holds. All of a state is plain JSON data. */
export interface GameState {
  random: Random;
  outcome: Outcome;
}

/** The types that one game is made of. Shared code uses this interface as it stands, for any game. */
export interface GameTypes {
  state: GameState;
  input: Input;
  /** Players' own levels and config, in one strict form. */
  content: unknown;
  event: GameEvent;
  observation: object;
  published: object;
}

export interface Ranking {
  readonly order: 'highest' | 'lowest';
  readonly unit: 'points' | 'milliseconds';
  /** Whether a lost run stays off the board, as a failed puzzle does. */
  readonly needsWin?: boolean;
  /** Whether the seed makes the level, so that only runs of one seed can be compared. */
  readonly isBySeed?: boolean;
}

/** A bounded integer chosen before a run, such as the level to start at. */
export interface ModeOption extends Range {
  readonly id: string;
  readonly default: number;
  /** What any other value than the default does to the run. */
  readonly effect: 'own-board' | 'unranked';
  /** In place of `max`, where it depends on the player's own levels. They have passed `validate`. */
  maxWith?(content: unknown): number;
}

export interface Mode {
  readonly id: string;
  /** Raised by any change to the mode's rules or levels. `start` accepts every earlier version. */
  readonly version: number;
  readonly players: number;
  readonly options: readonly ModeOption[];
  readonly ranking: Ranking;
  /** Throws a `Refusal` for content that has passed `validate`, but that this mode cannot play. */
  checkContent?(content: unknown): void;
}

export interface Setup<Content = unknown> {
  readonly mode: string;
  readonly version: number;
  readonly seed: number;
  /** Every option that the mode declares. */
  readonly options: Readonly<Record<string, number>>;
  /** Absent for the built-in game. */
  readonly content?: Content;
}

export interface Status {
  readonly score: number;
  /** The integer that ranks, in the unit of the mode's ranking. */
  readonly result: number;
  readonly outcome: Outcome;
  /** How far the run has come, in a word or two: "Level 2". */
  readonly progress: string;
  /** Whether an input has made the run unranked, as skipping a level does. */
  readonly assisted: boolean;
  readonly effects: readonly Timer[];
}

/** A game is a pure function of its setup and its inputs. It is called, and calls nothing but `emit`. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** Sixty steps a second, or one a move. */
  readonly clock: 'ticks' | 'turns';
  /** The first is the default. */
  readonly modes: readonly [Mode, ...Mode[]];
  readonly inputs: Readonly<Record<string, Range>>;
  /** Bounds every number and size, and throws a `Refusal` that names what is wrong. */
  validate(content: unknown): T['content'];
  start(setup: Setup<T['content']>): T['state'];
  /** Changes the state in place. Takes one input a player, and keeps none: callers reuse them. */
  step(state: T['state'], inputs: readonly T['input'][], emit: (event: T['event']) => void): void;
  status(state: T['state']): Status;
  /** What a bot may know, as JSON data that holds until the next step. Never the generator. */
  observe(state: T['state']): T['observation'];
  /** The same for people's programs, in a form that is cheap to send. docs/bots.md promises every field. */
  publish(state: T['state']): T['published'];
}
