import type { Picture } from '../../../cartridge/picture.ts';
import { DOTS_PER_CELL, type Sprite } from '../../../draw/cells/dots.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { planetNamed, type Subject, subjectOf } from '../look.ts';
import { POSES } from './aliens.ts';
import { LANDSCAPES } from './ground/landscapes.ts';
import { isPatch } from './ground/survey.ts';
import { dotsOf, PIXELS_PER_DOT, Projection } from './projection.ts';
import { LABORATORY, SHIP } from './sprites/buildings.ts';
import { COMPANION, EXPLORER } from './sprites/crew.ts';
import { ICONS } from './sprites/icons.ts';
import { PAINTS } from './sprites/paints.ts';
import { stamp } from './stage.ts';

const FIXTURES = {
  player: EXPLORER.standing,
  companion: COMPANION.flying[0],
  laboratory: LABORATORY[0],
  ship: SHIP,
};
/** A small picture draws things closer together, but by no more than this: they would become a heap. */
const LEAST_SPACING = 0.75;

function spriteOf(subject: Subject): Sprite | undefined {
  if (subject.type === 'hazard') return undefined;
  if (subject.type === 'power-up') return ICONS[subject.kind];
  return 'kind' in subject ? POSES[subject.kind].moving[0] : FIXTURES[subject.type];
}

/** The middle of the picture, where the player is, and as much round it as fits. */
export function drawPicture(surface: CellSurface, picture: Picture): void {
  const { width, height } = dotsOf(surface);
  const projection = new Projection(1, { x: -(width >> 1), y: -(height >> 1), width, height });
  const stage = { surface, projection, seconds: 0, reducedMotion: true };
  const { soil, patch } = LANDSCAPES[planetNamed(picture.scenery)];
  for (let y = 0; y < surface.height * DOTS_PER_CELL; y++) {
    for (let x = 0; x < width; x++) surface.dot(x, y, isPatch(projection.placeOf({ x, y })) ? patch : soil);
  }
  const spacing = Math.max(LEAST_SPACING, (width * PIXELS_PER_DOT) / picture.width);
  const playerLast = picture.figures.toSorted(([a], [b]) => Number(a === 'player') - Number(b === 'player'));
  for (const [figure, x, y] of playerLast) {
    const subject = subjectOf(figure);
    const look = subject && spriteOf(subject);
    const place = { x: (x - picture.width / 2) * spacing, y: (y - picture.height / 2) * spacing };
    if (look) stamp(stage, look, place, PAINTS);
  }
}
