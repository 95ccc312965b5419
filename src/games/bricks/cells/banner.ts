// What a level says of itself until its first launch: its number, name, author and hint.
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import { drawHeadline, HEADLINE_ROWS } from '../../../draw/cells/headline.ts';
import { type CellSurface, textWidth } from '../../../draw/cells/surface.ts';
import { centredText, truncate, wrap } from '../../../draw/cells/widgets.ts';
import type { Colour } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, MUTED, PANEL, TEXT } from '../../../draw/palette.ts';
import { PROMPT_DEPTH } from '../messages.ts';
import { titleOf } from '../rules/levels.ts';
import type { BricksState } from '../rules/state.ts';
import type { Scene } from './scene.ts';
import { interiorOf } from './walls.ts';

/** The share of a line that a long name must leave to its author. */
const AUTHOR_SHARE = 0.4;
const MAX_HINT_ROWS = 2;

interface Banner {
  readonly title: string;
  readonly colour: Colour;
  readonly name: string;
  readonly author?: string;
  readonly hint?: string;
}

type Phrase = readonly [text: string, ink: Colour];

function bannerOf({ phase, hasLaunched, level, levels, ufo, feed }: BricksState): Banner | undefined {
  const { name = '', author = '', hint = '', boss } = levels[level] ?? {};
  if (phase === 'cleared') return { title: 'Cleared!', colour: GREEN, name };
  if (hasLaunched) return undefined;
  if (ufo || boss) return { title: 'Boss', colour: CORAL, name, hint };
  const title = feed ? 'Endless' : titleOf({ levels, level });
  return { title, colour: AMBER, name: name === title ? '' : name, author, hint };
}

/** In the air under `airRow`, a row of the board, and around the host's prompt. Short of room, it takes one line. */
export function drawBanner(scene: Scene, state: BricksState, airRow: number): void {
  const banner = bannerOf(state);
  if (!banner || state.outcome !== 'unfinished') return;
  const { x, width } = interiorOf(scene);
  const field = scene.surface.region({ x, y: 0, width, height: scene.surface.height });
  const top = Math.ceil(scene.projection.y(airRow) / DOTS_PER_CELL);
  const promptRow = Math.floor(field.height * PROMPT_DEPTH);
  const nameRow = drawTitle(field, banner, top, promptRow);

  const hintLines = wrap(banner.hint ?? '', width - 2).slice(0, MAX_HINT_ROWS);
  const hintRow = Math.max(nameRow + 1, promptRow + 2);
  for (const [index, line] of hintLines.entries()) {
    if (line !== '') centredText(field, hintRow + index, ` ${line} `, CYAN, PANEL);
  }
}

/** Returns the row of the level's name. */
function drawTitle(field: CellSurface, banner: Banner, top: number, promptRow: number): number {
  const { title, colour } = banner;
  // A row is left clear under the bricks.
  const room = promptRow - top - 1;
  if (room >= HEADLINE_ROWS) {
    const row = top + 1 + (Math.max(0, room - HEADLINE_ROWS) >> 1);
    const nameRow = room > HEADLINE_ROWS ? row + HEADLINE_ROWS : promptRow + 2;
    drawHeadline(field, row, title, colour);
    drawLine(field, nameRow, creditsOf(banner, field.width - 2));
    return nameRow;
  }
  const row = top < promptRow ? (top + promptRow - 1) >> 1 : Math.max(top, promptRow + 1);
  const credits = creditsOf(banner, field.width - title.length - 4);
  drawLine(field, row, [[title.toUpperCase(), colour], ...credits], PANEL);
  return row;
}

function creditsOf({ name, author = '' }: Banner, width: number): Phrase[] {
  const byline = textWidth(author.trim()) > 0 ? `by ${author.trim()}` : '';
  const bylineRoom = Math.max(width - textWidth(name) - 2, Math.floor(width * AUTHOR_SHARE));
  const shownByline = truncate(byline, bylineRoom);
  return [
    [truncate(name.trim(), width - textWidth(shownByline) - 2), TEXT],
    [shownByline, MUTED],
  ];
}

function drawLine(field: CellSurface, row: number, phrases: readonly Phrase[], paper?: Colour): void {
  const padded = phrases
    .filter(([text]) => textWidth(text) > 0)
    .map(([text, ink]): Phrase => [` ${text} `, ink]);
  let x = (field.width - textWidth(padded.map(([text]) => text).join(''))) >> 1;
  for (const [text, ink] of padded) x = field.text(x, row, text, ink, paper);
}
