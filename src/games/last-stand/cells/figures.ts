import type { Figure } from '../../../cartridge/picture.ts';
import type { CellSurface } from '../../../draw/cells/surface.ts';
import type { Colour } from '../../../draw/colour.ts';
import { BLUE, INK, WHITE } from '../../../draw/palette.ts';
import { PICKUP_COLOURS, type Subject, subjectOf } from '../look.ts';
import type { BossKind } from '../rules/boss-kinds.ts';
import type { RobotKind } from '../rules/robot-kinds.ts';
import { heroColour } from './hero.ts';
import { BADGES } from './pickups.ts';
import { DANGER } from './scene.ts';
import { PAINTS } from './sprites/paints.ts';

/** One row is too low for a sprite, so a figure is a face on a body, with what sticks out on either side. */
interface Emblem {
  readonly parts: readonly [before: string, face: string, after: string];
  readonly body: Colour;
  /** Of what sticks out; by default the body's. */
  readonly trim?: Colour;
  readonly faceInk?: Colour;
}

const ENEMIES: Readonly<Record<RobotKind | BossKind, Emblem>> = {
  drone: { parts: ['▐', '◉ ', '▌'], body: PAINTS.R, faceInk: WHITE },
  rotor: { parts: ['▔', '▘ ▝', '▔'], body: PAINTS.Y, trim: PAINTS.W },
  shark: { parts: ['◄', '•▲ ', '◄'], body: PAINTS.V },
  bulwark: { parts: ['█', '• ', ''], body: PAINTS.T, trim: PAINTS.W },
  splitter: { parts: ['▐', '•│•', '▌'], body: PAINTS.G },
  mite: { parts: ['▐', '•', '▌'], body: PAINTS.G },
  mine: { parts: ['►', '●', '◄'], body: PAINTS.e, trim: PAINTS.W, faceInk: PAINTS.p },
  carrier: { parts: ['◄', '• • •', '▌'], body: PAINTS.O },
  warden: { parts: ['▚', '▼ ▼', '▞'], body: PAINTS.R, trim: PAINTS.Y, faceInk: PAINTS.L },
  'iron-warden': { parts: ['▚', ' ▼≡▼ ', '▞'], body: PAINTS.R, trim: PAINTS.Y, faceInk: PAINTS.L },
  leviathan: { parts: ['◄', '▼▼•▲ ', '◄'], body: PAINTS.T },
  furnace: { parts: ['█', ' ▲▲▲ ', '█'], body: PAINTS.o, trim: PAINTS.w, faceInk: PAINTS.L },
  tempest: { parts: ['▔', '▼▼ ╱╱', '▔'], body: PAINTS.B, trim: PAINTS.W, faceInk: PAINTS.L },
  overmind: { parts: ['(▐', ' ◉ ', '▌)'], body: PAINTS.V },
};

function emblemOf(subject: Subject): Emblem {
  switch (subject.type) {
    case 'hero':
      return { parts: ['≈', '▀▀', '━━►'], body: BLUE, trim: heroColour(subject.player), faceInk: WHITE };
    case 'pickup':
      return { parts: ['◄', BADGES[subject.kind], '►'], body: PICKUP_COLOURS[subject.kind] };
    case 'shot':
      return { parts: ['▐', '●', '▌'], body: DANGER, faceInk: WHITE };
    default:
      return ENEMIES[subject.kind];
  }
}

export function drawFigure(surface: CellSurface, figure: Figure): void {
  const subject = subjectOf(figure);
  if (!subject) return;
  const { parts, body, trim = body, faceInk = INK } = emblemOf(subject);
  const [before, face, after] = parts;
  const row = surface.height >> 1;
  const faceStart = surface.text((surface.width - parts.join('').length) >> 1, row, before, trim);
  surface.text(surface.text(faceStart, row, face, faceInk, body), row, after, trim);
}
