import type { Figure } from '../../../cartridge/picture.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import { centredText } from '../../../draw/cells/widgets.ts';
import type { Colour } from '../../../draw/colour.ts';
import { INK } from '../../../draw/palette.ts';
import { POWER_UP_COLOURS, type Subject, subjectOf } from '../look.ts';
import type { AlienKind } from '../rules/events.ts';
import { EMBLEM } from './crew.ts';
import { LANDSCAPES } from './ground/landscapes.ts';
import { BADGES } from './pickups.ts';
import { PAINTS } from './sprites/paints.ts';

/** One row is too low for a sprite, so a creature is a face in its own colour. */
type Emblem = readonly [text: string, ink: Colour, paper?: Colour];

const FACES: Readonly<Record<AlienKind | 'player' | 'companion' | 'laboratory' | 'ship', Emblem>> = {
  player: [`(${EMBLEM})━`, PAINTS.W],
  companion: ['[••]', PAINTS.C],
  laboratory: ['[■▲■]', PAINTS.G],
  ship: ['/^\\', PAINTS.W],
  gnasher: ['\\•▼•/', PAINTS.R],
  spitter: ['(°°)○', PAINTS.A],
  rammer: ['(((•►', PAINTS.O],
  lurker: ['≈\\▲/≈', PAINTS.C],
  caller: ['‹(●)›', PAINTS.P],
  mite: ['‹•›', PAINTS.P],
  'hive-queen': ['\\(▼W▼)/', PAINTS.V],
  'frost-golem': ['■[•─•]■', PAINTS.I],
  'magma-wyrm': ['≈{•▼•}≈', PAINTS.O],
  'void-eye': ['*(<●>)*', PAINTS.V],
};

function emblemOf(subject: Subject): Emblem {
  if (subject.type === 'power-up') return [BADGES[subject.kind], INK, POWER_UP_COLOURS[subject.kind]];
  if (subject.type !== 'hazard') return FACES['kind' in subject ? subject.kind : subject.type];
  const { char, ink, paper } = LANDSCAPES[subject.planet].hazard;
  return [`${char} ${char} ${char}`, ink, paper];
}

export function drawFigure(surface: CellSurface, figure: Figure): void {
  const subject = subjectOf(figure);
  if (subject) centredText(surface, surface.height >> 1, ...emblemOf(subject));
}
