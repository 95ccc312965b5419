import type { PlayScreen } from '../../cabinet/screen.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { centredText } from '../../draw/cells/widgets.ts';
import { LINE, TEXT } from '../../draw/palette.ts';
import type { Kit } from '../ui/kit.ts';
import { rows } from '../ui/regions.ts';
import { drawWithBars } from './play-bars.ts';
import { drawWithMargin } from './play-margin.ts';
import { drawTransport } from './transport.ts';

/** How far down the field a prompt stands: clear of the action above and the player below. */
const PROMPT_DEPTH = 0.7;

/** Returns the surface of the game's field. */
export function drawPlay(surface: CellSurface, shown: PlayScreen, kit: Kit): CellSurface {
  const { lead, transport } = shown;
  const play: PlayScreen = lead
    ? { ...shown, readouts: [{ kind: 'value', ...lead }, ...shown.readouts] }
    : shown;
  const hasMargin = kit.gallery.artOf(play.listing.id)?.layout === 'margin';
  const aboveTransport = transport ? rows(surface, 0, surface.height - 1) : surface;
  const field = hasMargin ? drawWithMargin(aboveTransport, play, kit) : drawWithBars(surface, play, kit);
  if (play.prompt && !(hasMargin && play.buttons.length > 0))
    centredText(field, Math.floor(field.height * PROMPT_DEPTH), ` ${play.prompt} `, TEXT, LINE);
  if (transport) drawTransport(surface, play, transport, kit);
  return field;
}
