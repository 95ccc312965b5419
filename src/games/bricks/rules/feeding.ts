// Lays Endless's rows, and keeps its time.
import { ticksIn } from '../../../engine/time.ts';
import { LAYOUT_TOP_ROW } from './board.ts';
import { isBrickKind } from './brick-kinds.ts';
import { type Feed, nextRow, OPENING_ROWS, secondsToNextRow, speedOf, waveOf } from './endless/index.ts';
import type { Emit } from './events.ts';
import { furnish } from './laying.ts';
import { EMPTY_CELL, MAX_LAYOUT_COLUMNS } from './layout.ts';
import { descentStretch } from './modes.ts';
import { lowerWall } from './shifting.ts';
import type { BricksState } from './state.ts';
import { buildWall, firstColumnOf, isVacant, layBrick } from './wall.ts';

/** A cell that a ball is in stays empty. */
function layRow(state: BricksState, feed: Feed): void {
  const { config, wall } = state;
  const { bricks, bonuses } = nextRow(feed, state.random);
  const firstColumn = firstColumnOf(config, MAX_LAYOUT_COLUMNS);
  for (const [index, kind] of [...bricks].entries()) {
    const column = firstColumn + index;
    if (!isBrickKind(kind) || !isVacant(state, LAYOUT_TOP_ROW, column)) continue;
    furnish(wall, layBrick(config, wall, LAYOUT_TOP_ROW, column, kind), bonuses[index]);
  }
}

/** It shortens as bricks are broken. */
export function ticksToNextRow(state: BricksState): number {
  return Math.max(1, ticksIn(secondsToNextRow(state.wall) * descentStretch(state)));
}

function keepPace(state: BricksState, feed: Feed): void {
  state.speed = speedOf(feed);
  state.descentTotal = ticksToNextRow(state);
  state.descentTicks = state.descentTotal;
}

export function openFeed(state: BricksState, feed: Feed): void {
  state.wall = buildWall(state.config, [EMPTY_CELL.repeat(MAX_LAYOUT_COLUMNS)]);
  for (let row = 0; row < OPENING_ROWS; row++) {
    lowerWall(state.wall);
    layRow(state, feed);
  }
  keepPace(state, feed);
}

/** For when the wall has just come down. */
export function feedRow(state: BricksState, feed: Feed, emit: Emit): void {
  const wave = waveOf(feed);
  layRow(state, feed);
  keepPace(state, feed);
  if (waveOf(feed) > wave) emit({ type: 'wave', wave: waveOf(feed) });
}
