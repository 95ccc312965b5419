import type { PlayScreen } from '../../cabinet/screen.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { centredText } from '../../draw/cells/widgets.ts';
import { LINE, TEXT } from '../../draw/palette.ts';
import type { Kit } from '../ui/kit.ts';
import { drawWithBars } from './play-bars.ts';
import { drawWithMargin } from './play-margin.ts';

/** How far down the field a prompt stands: clear of the action above and the player below. */
const PROMPT_DEPTH = 0.7;

/** Returns the surface of the game's field. */
export function drawPlay(surface: CellSurface, play: PlayScreen, kit: Kit): CellSurface {
  const hasMargin = kit.gallery.artOf(play.listing.id)?.layout === 'margin';
  const field = hasMargin ? drawWithMargin(surface, play, kit) : drawWithBars(surface, play, kit);
  if (play.prompt)
    centredText(field, Math.floor(field.height * PROMPT_DEPTH), ` ${play.prompt} `, TEXT, LINE);
  return field;
}
