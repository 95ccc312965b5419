// What choosing the tile under the cursor would do, or why it would do nothing; in a replay, what a move did.

import type { CellSurface } from '../../../draw/cells/surface.ts';
import { wrap } from '../../../draw/cells/widgets.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, CORAL, GREEN, MUTED, ORANGE, TEXT } from '../../../draw/palette.ts';
import { isNumbered } from '../look.ts';
import { type Tile, tileAt, tileValue, typeOf } from '../rules/grid.ts';
import { MODES } from '../rules/modes.ts';
import { previewJoin } from '../rules/preview.ts';
import { type LastMove, type LoloState, playerToMove } from '../rules/state.ts';
import type { Scene } from '../scene.ts';
import { shortNumber } from './label.ts';
import { CHIP_COLUMNS, drawChip } from './tile.ts';

const ROWS = { place: 0, tiles: 1, outcome: 3, bonus: 4 };
const NUMBER_COLUMNS = 6;

export function drawThisMove(panel: CellSurface, state: LoloState, scene: Scene, wasRefused: boolean): void {
  const { cursor, isArmed } = scene;
  const tile = cursor && tileAt(state.grid, cursor.row, cursor.col);
  if (!cursor || !tile) {
    const advice = isArmed ? 'Point at any tile to strike it.' : 'Point at a group to see what it makes.';
    write(panel, ROWS.tiles, advice, MUTED);
    return;
  }
  const numbered = isNumbered(state.mode);
  const wholeRow = { x: 0, y: ROWS.tiles, width: panel.width };
  if (isArmed) {
    drawChip(panel, wholeRow, tile, numbered);
    write(panel, ROWS.outcome, 'Lightning removes this tile.', AMBER);
    return;
  }
  const join = previewJoin(state, cursor.row, cursor.col);
  const size = join.group.length;
  if (join.isLegal) {
    drawJoin(panel, state, tile, { ...join, size, clearsGoal: join.objective !== null });
    if (join.points === 0) write(panel, ROWS.outcome, shortfallOf(state, join.made), MUTED);
    return;
  }
  panel.text(drawChip(panel, wholeRow, tile, numbered, 'loose') + 1, ROWS.tiles, `×${size}`, TEXT);
  // Most joins leave the cursor on a loose tile, which is no mistake until the player chooses it.
  if (wasRefused) panel.text(0, ROWS.outcome, 'Too few to join', CORAL);
  else panel.text(0, ROWS.outcome, 'Loose', MUTED);
  panel.text(0, ROWS.bonus, `Needs ${state.minGroup - size} more`, MUTED);
}

export function drawLastMove(panel: CellSurface, state: LoloState): void {
  const move = state.lastMove;
  if (!move) {
    write(panel, ROWS.tiles, 'Each move is told here as it is made.', MUTED);
    return;
  }
  panel.text(0, ROWS.place, `Row ${move.row + 1}, column ${move.col + 1}`, MUTED);
  if (move.join) {
    drawJoin(panel, state, move.tile, move.join);
    return;
  }
  drawChip(panel, { x: 0, y: ROWS.tiles, width: panel.width }, move.tile, isNumbered(state.mode));
  write(panel, ROWS.outcome, 'Struck by lightning.', AMBER);
}

function write(panel: CellSurface, y: number, text: string, ink: Colour): void {
  for (const [row, line] of wrap(text, panel.width).entries()) panel.text(0, y + row, line, ink);
}

function drawJoin(
  panel: CellSurface,
  state: LoloState,
  chosen: Tile,
  join: NonNullable<LastMove['join']>,
): void {
  const numbered = isNumbered(state.mode);
  const y = ROWS.tiles;
  const kind = MODES[state.mode].tiles.freshTile(typeOf(chosen));
  const afterKind = drawChip(panel, { x: 0, y, width: CHIP_COLUMNS }, kind, numbered);
  const x = panel.text(afterKind, y, ` ×${join.size} ─► `, TEXT);
  drawChip(panel, { x, y, width: panel.width - x }, join.made, numbered);

  if (join.clearsGoal) panel.text(0, ROWS.bonus, '✓ Clears a goal', GREEN);
  else if (join.explodes) panel.text(0, ROWS.bonus, 'Explodes!', ORANGE);
  if (join.points === 0) return;
  const afterPoints = panel.text(0, ROWS.outcome, `+${shortNumber(join.points, NUMBER_COLUMNS)}`, AMBER);
  panel.text(afterPoints, ROWS.outcome, join.points === 1 ? ' point' : ' points');
}

/** A join scores nothing only where the score is the best tile so far. */
function shortfallOf(state: LoloState, made: Tile): string {
  const { score } = playerToMove(state);
  const best = `your ${shortNumber(score, NUMBER_COLUMNS)}`;
  const shortfall = score - tileValue(made);
  return shortfall === 0 ? `Equals ${best}` : `${shortNumber(shortfall, NUMBER_COLUMNS)} short of ${best}`;
}
