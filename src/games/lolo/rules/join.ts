import type { Emit } from './events.ts';
import { fallAndFill, landingOf } from './gravity.ts';
import { type PlacedTile, type Position, putTile, tileAt } from './grid.ts';
import { JOINS_PER_LIGHTNING, rulesOfMode } from './modes.ts';
import type { LegalJoin } from './preview.ts';
import { type LoloState, playerToMove } from './state.ts';

/** Tiles on each side of the one that explodes. */
const BLAST_REACH = 1;

function widenSpawn(state: LoloState, join: LegalJoin): void {
  const entry = rulesOfMode(state.mode).tiles.unlocks?.(join);
  if (entry && !state.spawn.some(([type]) => type === entry[0])) state.spawn = [...state.spawn, entry];
}

function explode(state: LoloState, centre: Position, emit: Emit): void {
  const destroyed: PlacedTile[] = [];
  for (let row = centre.row - BLAST_REACH; row <= centre.row + BLAST_REACH; row++) {
    for (let col = centre.col - BLAST_REACH; col <= centre.col + BLAST_REACH; col++) {
      const tile = tileAt(state.grid, row, col);
      if (tile) destroyed.push({ row, col, tile });
    }
  }
  emit({ type: 'explosion', row: centre.row, col: centre.col, destroyed });
  fallAndFill(state, destroyed, emit);
}

/** Counts the join, and passes the turn. */
function countMove(state: LoloState, emit: Emit): void {
  const player = playerToMove(state);
  player.joins += 1;
  if (player.joins % JOINS_PER_LIGHTNING === 0) {
    player.lightning += 1;
    emit({ type: 'lightning-gained', player: state.turn });
  }
  state.moves += 1;
  state.turn = state.moves % state.players.length;
}

/** Plays the join that `previewJoin` gave for the chosen position. */
export function playJoin(state: LoloState, chosen: Position, join: LegalJoin, emit: Emit): void {
  const { row, col } = chosen;
  const { group, made, points, explodes, objective } = join;
  putTile(state.grid, row, col, made);
  playerToMove(state).score += points;
  widenSpawn(state, join);
  emit({ type: 'join', row, col, group, made, points, player: state.turn });

  const clearsGoal = objective !== null;
  if (clearsGoal) {
    state.objectives = state.objectives.map((each, index) =>
      index === objective ? { ...each, isCleared: true } : each,
    );
    emit({ type: 'objective-cleared', row, col, tile: made, objective });
  }

  // A tile that both clears an objective and explodes must land first, to leave in its blast.
  const holes = clearsGoal && !explodes ? group : group.slice(1);
  const landing = landingOf(chosen, holes);
  fallAndFill(state, holes, emit);
  if (explodes) explode(state, landing, emit);
  state.lastMove = {
    row,
    col,
    tile: group[0]?.tile ?? made,
    join: { size: group.length, made, points, clearsGoal, explodes },
    rest: clearsGoal || explodes ? null : landing,
  };
  countMove(state, emit);
}
