// The column beside the board: the logo, this move, the next lightning, and a key to the tiles or a puzzle's idea.

import { drawLarge } from '../../../draw/cells/large.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { meter, outline, wrap } from '../../../draw/cells/widgets.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, GREEN, MUTED, STEEL, TEXT, VIOLET } from '../../../draw/palette.ts';
import { counted } from '../../../formats/words.ts';
import { tileFigure } from '../look.ts';
import { MAX_TILE, MAX_TILE_VALUE } from '../rules/grid.ts';
import { JOINS_PER_LIGHTNING, MODES } from '../rules/modes.ts';
import { type Puzzle, puzzleNumbered } from '../rules/puzzles.ts';
import { type LoloState, playerToMove } from '../rules/state.ts';
import type { Scene } from '../scene.ts';
import { drawFigure, FIGURE_COLUMNS } from './figures.ts';
import { drawLogo } from './logo.ts';
import { drawLastMove, drawThisMove } from './this-move.ts';

/** Each part's first row and its height. */
const PLACES = {
  logo: { y: 1, height: 4 },
  move: { y: 5, height: 7 },
  lightning: { y: 12, height: 4 },
  key: { y: 16, height: 5 },
} as const;

export function drawSide(
  side: CellSurface,
  state: LoloState,
  scene: Scene | undefined,
  wasRefused: boolean,
): void {
  const part = (name: keyof typeof PLACES): CellSurface =>
    side.region({ x: 0, width: side.width, ...PLACES[name] });
  drawLarge(part('logo'), drawLogo);
  if (scene) drawThisMove(framed(part('move'), ...moveHeading(scene)), state, scene, wasRefused);
  else drawLastMove(framed(part('move'), 'LAST MOVE', VIOLET), state);
  drawNextLightning(framed(part('lightning'), 'NEXT LIGHTNING', STEEL, MUTED), state);
  if (state.puzzle === null) drawKey(framed(part('key'), 'TILES', STEEL, MUTED), state);
  else drawIdea(part('key'), puzzleNumbered(state.puzzle));
}

function moveHeading({ cursor, hint, isArmed }: Scene): [title: string, edge: Colour] {
  if (hint && hint.row === cursor?.row && hint.col === cursor.col) return ['HINT', GREEN];
  return ['THIS MOVE', isArmed ? AMBER : VIOLET];
}

/** Returns the inside. */
function framed(panel: CellSurface, title: string, edge: Colour, titleInk = edge): CellSurface {
  const { width, height } = panel;
  outline(panel, { x: 0, y: 0, width, height }, edge);
  panel.text(2, 0, ` ${title} `, titleInk);
  return panel.region({ x: 2, y: 1, width: width - 4, height: height - 2 });
}

function drawNextLightning(panel: CellSurface, state: LoloState): void {
  const joins = playerToMove(state).joins % JOINS_PER_LIGHTNING;
  panel.text(0, 0, `in ${counted(JOINS_PER_LIGHTNING - joins, 'join')}`, TEXT);
  meter(panel, { x: 0, y: 1, width: panel.width }, joins / JOINS_PER_LIGHTNING, AMBER);
}

/** It has no frame, for the longest need every row and column. */
function drawIdea(panel: CellSurface, { about }: Puzzle): void {
  panel.text(1, 0, 'THIS PUZZLE', MUTED);
  for (const [row, line] of wrap(about, panel.width - 1).entries()) panel.text(1, row + 1, line, TEXT);
}

function drawKey(panel: CellSurface, { mode, minGroup }: LoloState): void {
  const { hasMaxTiles, summit, goal } = MODES[mode].tiles;
  const entries = [
    { figure: 'linked', text: `Join ${minGroup}+` },
    { figure: 'loose', text: 'Too few' },
  ];
  if (hasMaxTiles) entries.push({ figure: tileFigure(MAX_TILE, false), text: `Made at ${MAX_TILE_VALUE}` });
  if (summit) entries.push({ figure: tileFigure([summit, summit], true), text: goal ? 'Wins' : 'Explodes' });
  entries.forEach(({ figure, text }, y) => {
    drawFigure(panel.region({ x: 0, y, width: FIGURE_COLUMNS, height: 1 }), figure);
    panel.text(FIGURE_COLUMNS + 2, y, text, MUTED);
  });
}
