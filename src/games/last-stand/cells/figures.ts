import type { Figure } from '../../../cartridge/picture.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import type { Colour } from '../../../draw/colour.ts';
import { INK, WHITE } from '../../../draw/palette.ts';
import { PICKUP_COLOURS, type Subject, subjectOf } from '../look.ts';
import type { BossKind } from '../rules/boss-kinds.ts';
import type { RobotKind } from '../rules/robot-kinds.ts';
import { heroColour } from './hero.ts';
import { BADGES } from './pickups.ts';
import { DANGER } from './scene.ts';
import { PAINTS } from './sprites/paints.ts';

/**
 * One row is too low for a sprite, and solid bodies on the lines of a list would run together. So an enemy
 * is a face in outline, between the things that stick out of it.
 */
interface Emblem {
  readonly parts: readonly [before: string, face: string, after: string];
  readonly ink: Colour;
  /** Of what sticks out. */
  readonly trim: Colour;
  readonly paper?: Colour;
}

const ENEMIES: Readonly<Record<RobotKind | BossKind, Emblem>> = {
  drone: { parts: ['', '(◉ )', '≈'], ink: PAINTS.R, trim: PAINTS.O },
  rotor: { parts: ['▔', '[••]', '▔'], ink: PAINTS.Y, trim: PAINTS.W },
  shark: { parts: ['', '◄•▲■◄', '≈'], ink: PAINTS.V, trim: PAINTS.O },
  bulwark: { parts: ['((', '[•]', ''], ink: PAINTS.T, trim: PAINTS.W },
  splitter: { parts: ['', '(•│•)', ''], ink: PAINTS.G, trim: PAINTS.G },
  mite: { parts: ['‹', '●', '›'], ink: PAINTS.G, trim: PAINTS.g },
  mine: { parts: ['×', '◉', '×'], ink: PAINTS.R, trim: PAINTS.W },
  carrier: { parts: ['◄', '■■■■■', '≈'], ink: PAINTS.O, trim: PAINTS.C },
  warden: { parts: ['╚', '[▼▼]', '╝'], ink: PAINTS.R, trim: PAINTS.Y },
  'iron-warden': { parts: ['╚', '[▼≡▼]', '╝'], ink: PAINTS.R, trim: PAINTS.Y },
  leviathan: { parts: ['▼▼', '•▲■■◄', ''], ink: PAINTS.T, trim: PAINTS.W },
  furnace: { parts: ['╚', '[▲▲▲]', '╝'], ink: PAINTS.O, trim: PAINTS.w },
  tempest: { parts: ['▔', '◄■╱■■', '▔'], ink: PAINTS.Y, trim: PAINTS.W },
  overmind: { parts: ['( ', '<◉>', ' )'], ink: PAINTS.V, trim: PAINTS.w },
};

function emblemOf(subject: Subject): Emblem {
  switch (subject.type) {
    case 'hero':
      return { parts: ['≈', '♥', '━►'], ink: WHITE, paper: PAINTS.B, trim: heroColour(subject.player) };
    case 'pickup': {
      const colour = PICKUP_COLOURS[subject.kind];
      return { parts: ['◄', BADGES[subject.kind], '►'], ink: INK, paper: colour, trim: colour };
    }
    case 'shot':
      return { parts: ['', '()', ''], ink: WHITE, paper: DANGER, trim: DANGER };
    default:
      return ENEMIES[subject.kind];
  }
}

export function drawFigure(surface: CellSurface, figure: Figure): void {
  const subject = subjectOf(figure);
  if (!subject) return;
  const { parts, ink, paper, trim } = emblemOf(subject);
  const [before, face, after] = parts;
  const row = surface.height >> 1;
  const faceStart = surface.text((surface.width - parts.join('').length) >> 1, row, before, trim);
  surface.text(surface.text(faceStart, row, face, ink, paper), row, after, trim);
}
