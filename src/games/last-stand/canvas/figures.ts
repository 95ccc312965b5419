import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Figure } from '../../../cartridge/picture.ts';
import { assembled } from '../../../draw/canvas/puppet.ts';
import { around, paintToFit, type Sprite } from '../../../draw/canvas/sprite.ts';
import type { Box, Size } from '../../../engine/geometry.ts';
import { type Subject, subjectOf } from '../look.ts';
import { BOSSES } from '../rules/boss-kinds.ts';
import { HERO_SIZE } from '../rules/field.ts';
import { PICKUP_SIZE } from '../rules/pickup-kinds.ts';
import { ROBOTS } from '../rules/robot-kinds.ts';
import { CAST } from './sprites/cast.ts';
import { heroSprite } from './sprites/hero.ts';
import { pickupSprite } from './sprites/pickups.ts';
import { AT_REST } from './sprites/pose.ts';
import { shotSprite } from './sprites/shots.ts';

/** A thing at rest, about its centre. */
interface Portrait {
  readonly sprite: Sprite;
  /** What a picture of it alone must show. */
  readonly frame: Box;
}

/** Horns, fins and flames stand out from a character's size by about these shares. */
const OVERHANG = { x: 1.4, y: 1.22 };

function framed(sprite: Sprite, { width, height }: Size): Portrait {
  return { sprite, frame: around((width * OVERHANG.x) / 2, (height * OVERHANG.y) / 2) };
}

function portray(subject: Subject): Portrait {
  switch (subject.type) {
    case 'hero':
      return framed(heroSprite(subject.player), HERO_SIZE);
    case 'robot':
      return framed(assembled(CAST[subject.kind].puppetOf(AT_REST)), ROBOTS[subject.kind]);
    case 'boss':
      return framed(assembled(CAST[subject.kind].puppetOf(AT_REST)), BOSSES[subject.kind]);
    case 'pickup':
      return { sprite: pickupSprite(subject.kind), frame: around(PICKUP_SIZE.width / 2) };
    case 'shot':
      return { sprite: shotSprite('orb', 0), frame: around(PICKUP_SIZE.width / 2) };
  }
}

export function portraitOf(figure: Figure): Portrait | undefined {
  const subject = subjectOf(figure);
  return subject && portray(subject);
}

export function drawFigure(surface: CanvasSurface, figure: Figure): void {
  const portrait = portraitOf(figure);
  if (portrait) paintToFit(surface, portrait.frame, portrait.sprite.paint);
}
