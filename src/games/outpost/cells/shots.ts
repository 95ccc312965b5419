import type { Colour } from '../../../draw/colour.ts';
import { INK } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { ShotKind } from '../rules/attack-kinds.ts';
import type { Shot } from '../rules/components.ts';
import { BLASTER } from '../rules/tuning.ts';
import { PAINTS } from './sprites/paints.ts';
import { along, mark, type Stage } from './stage.ts';

/** What must be dodged is a solid pair of brackets, which no ground and no friendly shot looks like. */
const ORBS: Readonly<Record<Exclude<ShotKind, 'bolt'>, readonly [look: string, colour: Colour]>> = {
  spit: ['()', PAINTS.A],
  acid: ['()', PAINTS.A],
  ice: ['<>', PAINTS.I],
  fire: ['{}', PAINTS.O],
  void: ['()', PAINTS.P],
};

/** From the head back. */
const BOLTS = { plain: [PAINTS.L, PAINTS.Y], doubled: [PAINTS.W, PAINTS.O, PAINTS.R, PAINTS.R] };

export function drawShot(stage: Stage, { kind, side, damage, velocity }: Shot, place: Point): void {
  if (kind !== 'bolt') {
    const [look, colour] = ORBS[kind];
    if (side === 'crew') mark(stage, '•', place, PAINTS.G);
    else mark(stage, look, place, INK, colour);
    return;
  }
  const { surface, projection } = stage;
  const head = projection.dotOf(place);
  const speed = Math.hypot(velocity.x, velocity.y) || 1;
  const colours = damage > BLASTER.damage ? BOLTS.doubled : BOLTS.plain;
  for (let back = 0; back < colours.length * projection.zoom; back++) {
    const { x, y } = along(head, velocity, -back / speed);
    surface.dot(Math.round(x), Math.round(y), colours[Math.floor(back / projection.zoom)] ?? PAINTS.Y);
  }
}
