import { endGame, judgeBoard } from './ending.ts';
import type { Emit, InvalidReason } from './events.ts';
import { fallAndFill } from './gravity.ts';
import { type PlacedTile, type Position, tileAt } from './grid.ts';
import { ACTION, type LoloInput } from './input.ts';
import { playJoin } from './join.ts';
import { previewJoin } from './preview.ts';
import { type LoloState, playerToMove } from './state.ts';

function decline(at: Position, reason: InvalidReason, emit: Emit, group: readonly PlacedTile[] = []): void {
  emit({ type: 'invalid', row: at.row, col: at.col, reason, group });
}

function tryJoin(state: LoloState, at: Position, emit: Emit): void {
  const join = previewJoin(state, at.row, at.col);
  if (join.isLegal) {
    playJoin(state, at, join, emit);
    judgeBoard(state, emit);
  } else {
    decline(at, join.group.length === 0 ? 'off-board' : 'small-group', emit, join.group);
  }
}

function tryLightning(state: LoloState, at: Position, emit: Emit): void {
  const player = playerToMove(state);
  const tile = tileAt(state.grid, at.row, at.col);
  if (tile && player.lightning > 0) {
    player.lightning -= 1;
    state.lastMove = { row: at.row, col: at.col, tile, join: null, rest: null };
    emit({ type: 'lightning', row: at.row, col: at.col, tile, player: state.turn });
    fallAndFill(state, [at], emit);
    judgeBoard(state, emit);
  } else {
    decline(at, tile ? 'no-lightning' : 'off-board', emit);
  }
}

/** Plays the input of the player to move. One that is illegal emits `invalid` and changes nothing. */
export function playTurn(state: LoloState, input: LoloInput, emit: Emit): void {
  if (input.action === ACTION.join) tryJoin(state, input, emit);
  else if (input.action === ACTION.lightning) tryLightning(state, input, emit);
  else if (input.action !== ACTION.finish) decline(input, 'no-action', emit);
  else if (state.stuck) endGame(state, 'finished', emit);
  else decline(input, 'not-stuck', emit);
}
