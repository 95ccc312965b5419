// What the field itself tells the player, in the half that the student is not in.
import { drawPlatedHeadline, HEADLINE_ROWS } from '../../../draw/cells/headline.ts';
import { centredText } from '../../../draw/cells/widgets.ts';
import { AMBER, GREEN, INK, TEXT } from '../../../draw/palette.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { MazeState } from '../rules/state.ts';
import { termsOf } from '../wording.ts';
import type { Stage } from './stage.ts';

/** After this, only the caption and the cue stay: the player may be studying the maze. */
const BANNER_TICKS = ticksIn(2);
/** In rows from the field's edge. */
const INSET = 2;
const CAPTION_ROWS = 2;

export function drawBanner({ surface, projection }: Stage, state: MazeState): void {
  const { phase, phaseTicks, floor, floorCount, student } = state;
  const isStudentHigh = 2 * projection.cellOf(student).y < surface.height;
  const row = isStudentHigh ? surface.height - INSET - HEADLINE_ROWS - CAPTION_ROWS : INSET;
  if (phase === 'finished') drawPlatedHeadline(surface, row, 'Class dismissed!', GREEN);
  if (phase !== 'waiting') return;
  const hasTitle = phaseTicks < BANNER_TICKS && floorCount > 1;
  if (hasTitle) drawPlatedHeadline(surface, row, `Floor ${floor.number}`, AMBER);
  const captionRow = hasTitle || isStudentHigh ? row + HEADLINE_ROWS : row;
  centredText(surface, captionRow, `  ${[floor.plan.name, ...termsOf(state)].join(' · ')}  `, TEXT, INK);
  centredText(surface, captionRow + 1, '  Move to start the clock  ', INK, AMBER);
}
