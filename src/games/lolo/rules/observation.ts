import type { Grid, Tile } from './grid.ts';
import { type LoloState, movesLeft, playerToMove } from './state.ts';

type Visible = 'mode' | 'spawn' | 'minGroup' | 'stuck' | 'players' | 'turn' | 'moves';

/** What a player can see. */
export interface Observation extends Readonly<Pick<LoloState, Visible>> {
  readonly grid: Grid;
  /** Of the player to move. */
  readonly lightning: number;
  /** Those left. */
  readonly objectives: readonly Tile[];
  readonly movesLeft: number | null;
}

export function observe(state: LoloState): Observation {
  return {
    mode: state.mode,
    grid: state.grid,
    spawn: state.spawn,
    minGroup: state.minGroup,
    lightning: playerToMove(state).lightning,
    stuck: state.stuck,
    objectives: state.objectives.filter(({ isCleared }) => !isCleared).map(({ tile }) => tile),
    movesLeft: movesLeft(state),
    players: state.players,
    turn: state.turn,
    moves: state.moves,
  };
}
