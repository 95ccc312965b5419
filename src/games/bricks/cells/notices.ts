// What the field itself tells the player: which level this is, and that the bricks are coming down.

import { isBlinkOn } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import { drawHeadline, HEADLINE_ROWS } from '../../../draw/cells/headline.ts';
import { centredText } from '../../../draw/cells/widgets.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, CORAL, GREEN, TEXT } from '../../../draw/palette.ts';
import { ticksIn } from '../../../engine/time.ts';
import { centreOf } from '../rules/board.ts';
import type { Brick, BricksState } from '../rules/state.ts';
import type { Scene } from './scene.ts';
import { interiorOf } from './walls.ts';

const WARNING_TICKS = ticksIn(3);
/** With bricks this many rows from the paddle's, the line they must not reach is drawn. */
const DANGER_ROWS = 4;
/** How far down the field the host's prompt stands. */
const PROMPT_DEPTH = 0.7;
/** The last is for the level's name. */
const BANNER_ROWS = HEADLINE_ROWS + 1;

interface Banner {
  readonly title: string;
  readonly caption: string;
  readonly colour: Colour;
}

function bannerOf({ phase, hasLaunched, level, levels, ufo }: BricksState): Banner | undefined {
  const caption = levels[level]?.name ?? '';
  if (phase === 'cleared') return { title: 'Cleared!', caption, colour: GREEN };
  if (hasLaunched) return undefined;
  if (ufo) return { title: 'Boss', caption, colour: CORAL };
  const title = `Level ${level + 1}`;
  return { title, caption: caption === title ? '' : caption, colour: AMBER };
}

/** In the air under `airRow`, a row of the board. Where there is too little of it, in one line. */
export function drawBanner({ surface, projection }: Scene, state: BricksState, airRow: number): void {
  const banner = bannerOf(state);
  if (!banner || state.outcome !== 'unfinished') return;
  const { title, caption, colour } = banner;
  const top = Math.floor(projection.y(airRow) / DOTS_PER_CELL) + 1;
  const end = Math.floor(surface.height * PROMPT_DEPTH);
  if (end - top < BANNER_ROWS) {
    centredText(
      surface,
      Math.min(top, end - 1),
      ` ${title.toUpperCase()}  ${caption}`.trimEnd().concat(' '),
      colour,
    );
    return;
  }
  const row = (top + end - BANNER_ROWS + 1) >> 1;
  drawHeadline(surface, row, title, colour);
  centredText(surface, row + BANNER_ROWS - 1, caption, TEXT);
}

/** Arrows under the lowest brick of each column, for the last seconds before a descent. */
export function drawDescentWarning(scene: Scene, state: BricksState, bricks: readonly Brick[]): void {
  const isDue = !state.ufo && state.hasLaunched && state.descentTicks <= WARNING_TICKS;
  if (!isDue || state.phase === 'cleared' || !isBlinkOn(scene)) return;
  const lowest = new Map(bricks.map((brick) => [brick.column, brick]));
  for (const brick of lowest.values()) {
    const { x } = scene.projection.cellOf(centreOf(brick));
    scene.surface.put(x, Math.ceil(scene.projection.y(brick.y + 1) / DOTS_PER_CELL), '▼', AMBER);
  }
}

export function drawDangerLine(scene: Scene, { ufo, paddle }: BricksState, airRow: number): void {
  if (ufo || paddle.y - airRow >= DANGER_ROWS) return;
  const { x, width } = interiorOf(scene);
  scene.surface.text(x, scene.projection.cellOf(paddle).y, '╌'.repeat(width), CORAL);
}
