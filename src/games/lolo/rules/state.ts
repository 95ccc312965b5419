import type { GameState } from '../../../engine/game.ts';
import type { Weighted } from '../../../engine/weighted.ts';
import type { Position, Tile, TileType } from './grid.ts';
import type { ModeId } from './modes.ts';

/** What fresh tiles are drawn from. */
export type SpawnTable = readonly Weighted<TileType>[];

export interface Player {
  score: number;
  lightning: number;
  /** The player's own joins, which earn lightning. */
  joins: number;
}

export interface Objective {
  /** Cleared by making a tile of this type, with at least this value. */
  readonly tile: Tile;
  readonly isCleared: boolean;
}

/** Kept so that a replay can tell of a move wherever it is stopped. */
export interface LastMove extends Position {
  /** The tile that was chosen. */
  readonly tile: Tile;
  /** Null for lightning. */
  readonly join: {
    readonly size: number;
    readonly made: Tile;
    readonly points: number;
    readonly clearsGoal: boolean;
    readonly explodes: boolean;
  } | null;
  /** Where the tile that it made has come to rest, if that is still on the board. */
  readonly rest: Position | null;
}

export type Ending =
  /** No join, and no lightning. */
  | 'stuck'
  /** No join, and the player kept their lightning. */
  | 'finished'
  | 'made-13'
  | 'objectives-cleared'
  | 'out-of-moves';

export interface LoloState extends GameState {
  readonly mode: ModeId;
  /** Which of the built-in puzzles this is, from 1. */
  readonly puzzle: number | null;
  readonly grid: Tile[][];
  readonly minGroup: number;
  spawn: SpawnTable;
  /** Two in a duel. */
  readonly players: readonly [Player, ...Player[]];
  /** Whether they are two people, so that the run is the winner's, and not the first player's. */
  readonly isBetweenFriends: boolean;
  /** The index of the player to move. */
  turn: number;
  /** Joins so far, by all players. Lightning is not a move. */
  moves: number;
  readonly limit: number | null;
  /** In the order given, cleared or not. Empty outside Objective mode. */
  objectives: readonly Objective[];
  lastMove: LastMove | null;
  stuck: boolean;
  ending: Ending | null;
}

export function playerToMove({ players, turn }: LoloState): Player {
  return players[turn] ?? players[0];
}

export function scoreOf({ players: [first, second], isBetweenFriends }: LoloState): number {
  return second && isBetweenFriends ? Math.max(first.score, second.score) : first.score;
}

export function movesLeft({ limit, moves }: LoloState): number | null {
  return limit === null ? null : limit - moves;
}
