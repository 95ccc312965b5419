// The line above the board: goals, the duel's scores, and the moves that are left.
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { centredText, rightText } from '../../../draw/cells/widgets.ts';
import { AMBER, CORAL, GREEN, INK, MUTED, PANEL, TEXT } from '../../../draw/palette.ts';
import { counted } from '../../../formats/words.ts';
import { lookOf } from '../look.ts';
import { type Tile, tileValue, typeOf } from '../rules/grid.ts';
import { type LoloState, movesLeft, type Objective } from '../rules/state.ts';
import { shortNumber } from './label.ts';
import { paintOf } from './paint.ts';
import { SHAPES } from './shapes.ts';

const FEW_MOVES = 5;
const GOAL_DIGITS = 4;
/** Kept for "+12", where not every goal fits. */
const OVERFLOW_COLUMNS = 3;

export function hasHeader({ limit }: LoloState): boolean {
  return limit !== null;
}

export function drawHeader(line: CellSurface, state: LoloState, names: readonly string[]): void {
  const left = movesLeft(state);
  if (left === null) return;
  const moves = `${counted(left, 'move')} left`;
  const ink = left <= FEW_MOVES ? CORAL : TEXT;
  if (state.objectives.length > 0) {
    const end = rightText(line, line.width, 0, moves, ink);
    drawGoals(line.region({ x: 0, y: 0, width: end - 1, height: 1 }), state.objectives);
    return;
  }
  centredText(line, 0, moves, ink);
  if (state.players.length > 1) drawSeats(line, state, names);
}

/** A goal always shows its value, even a 1. */
function goalText(tile: Tile): string {
  const { glyph } = SHAPES[lookOf(typeOf(tile)).shape];
  return typeOf(tile) === 'max' ? glyph : glyph + shortNumber(tileValue(tile), GOAL_DIGITS);
}

function chipOf({ tile, isCleared }: Objective): string {
  return isCleared ? `✓${goalText(tile)} ` : ` ${goalText(tile)} `;
}

/** Returns the column after it. */
export function drawGoal(surface: CellSurface, x: number, y: number, objective: Objective): number {
  const { ink, face } = objective.isCleared ? { ink: GREEN, face: PANEL } : paintOf(objective.tile, 'linked');
  return surface.text(x, y, chipOf(objective), ink, face);
}

/** Cleared goals give up their places when there are too many to show. */
function drawGoals(line: CellSurface, objectives: readonly Objective[]): void {
  let x = line.text(0, 0, 'GOALS ', MUTED);
  const fits = (goals: readonly Objective[]): boolean => x + goals.map(chipOf).join(' ').length <= line.width;
  const shown = fits(objectives) ? objectives : objectives.filter(({ isCleared }) => !isCleared);
  const end = fits(shown) ? line.width : line.width - OVERFLOW_COLUMNS - 1;
  for (const [index, objective] of shown.entries()) {
    if (x + chipOf(objective).length > end) {
      line.text(x, 0, `+${shown.length - index}`, MUTED);
      return;
    }
    x = drawGoal(line, x, 0, objective) + 1;
  }
}

function drawSeats(line: CellSurface, { players, turn, ending }: LoloState, names: readonly string[]): void {
  players.forEach(({ score }, seat) => {
    const isToMove = seat === turn && ending === null;
    const text = `${isToMove ? '►' : ' '} ${names[seat] ?? ''}: ${score} `;
    const x = seat === 0 ? 0 : line.width - text.length;
    line.text(x, 0, text, isToMove ? INK : MUTED, isToMove ? AMBER : PANEL);
  });
}
