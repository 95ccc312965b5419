import type { Figure } from '../../../cartridge/picture.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { centredText } from '../../../draw/cells/widgets.ts';
import type { Colour } from '../../../draw/colour.ts';
import { INK } from '../../../draw/palette.ts';
import { isKindIn } from '../../../engine/kinds.ts';
import { LOOKS } from './school/looks.ts';
import { PAINTS } from './sprites/paints.ts';
import { EYES } from './sprites/people.ts';
import { PIECE_SIGN } from './things.ts';

/** One row is too low for a sprite, so a person is a face in the colour of the clothes. */
type Emblem = readonly [text: string, ink: Colour, paper?: Colour];

const EMBLEMS = {
  student: [`(${EYES.student})`, PAINTS.Y],
  patroller: [`{${EYES.patroller}}`, PAINTS.W],
  chaser: [`▔(${EYES.chaser})▔`, PAINTS.V],
  guard: [`(${EYES.guard})│`, PAINTS.o],
  coach: [`(${EYES.coach})○`, PAINTS.C],
  librarian: [`((${EYES.librarian}))`, PAINTS.N],
  dean: [`[${EYES.dean}]`, PAINTS.w],
  backpack: ['[▬]', INK, PAINTS.O],
  calculator: ['[::]', INK, PAINTS.w],
  apple: ['●', PAINTS.R],
  pencil: ['■━━►', PAINTS.Y],
  piece: [PIECE_SIGN, PAINTS.P],
  door: [` ${PIECE_SIGN}1 `, INK, PAINTS.N],
  exit: ['EXIT', INK, PAINTS.G],
  wall: ['▀▀▀▀', LOOKS.halls.top, LOOKS.halls.face],
} as const satisfies Record<Figure, Emblem>;

export function drawFigure(surface: CellSurface, figure: Figure): void {
  if (!isKindIn(EMBLEMS, figure)) return;
  const emblem: Emblem = EMBLEMS[figure];
  centredText(surface, surface.height >> 1, ...emblem);
}
