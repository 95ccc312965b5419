// Where an attack will land, what is on its way there, and the attack while it lasts.

import { shifted, sway } from '../../../draw/canvas/layers.ts';
import { PixelBrush } from '../../../draw/canvas/pixel-brush.ts';
import { PIXEL } from '../../../draw/canvas/pixel-palette.ts';
import { brushSprite } from '../../../draw/canvas/pixel-sprite.ts';
import { around, type Sprite } from '../../../draw/canvas/sprite.ts';
import { type Colour, css, tint } from '../../../draw/colour.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import type { WarningKind } from '../rules/attack-kinds.ts';
import type { Warning } from '../rules/components.ts';
import { type Capsule, paintCapsule } from './capsule.ts';
import { ICICLE, METEOR } from './sprites/missiles.ts';
import { SHOT_LOOKS } from './sprites/weapons.ts';
import type { Stage } from './stage.ts';

const RIGHT = { x: 1, y: 0 };
const OPACITY = { ground: 0.16, fill: 0.34 };
/** The rim turns pale once this share of the time has gone. */
const IMMINENT = 0.75;
/** A lane in whole pixels takes a stroke for each row. With more than this many, each is one plain stroke. */
const MOST_FINE_LANES = 12;
/** What falls sets off this many ticks before it lands, at this many pixels a tick. */
const FALL = { ticks: 22, speed: 7 };

/** With how far it drifts sideways for each pixel that it falls. */
const FALLING: Partial<Record<WarningKind, readonly [Sprite, number]>> = {
  icicle: [ICICLE, 0],
  meteor: [METEOR, 0.6],
  acid: [SHOT_LOOKS.acid.sprite({ x: 0, y: 1 }), 0],
};

/** The colours of a lasting attack, from its edge to its heart. */
const BLAZES: Partial<Record<WarningKind, readonly Colour[]>> = {
  beam: [PIXEL.V, PIXEL.m, PIXEL.p, PIXEL.w],
  fire: [PIXEL.r, PIXEL.o, PIXEL.y, PIXEL.Y],
  vent: [PIXEL.r, PIXEL.o, PIXEL.y, PIXEL.Y],
};

/** Red is always harm to the player, and violet an alien about to appear. */
function colourOf({ kind, side, damage }: Warning): Colour {
  if (side === 'crew') return PIXEL.e;
  const isEntrance = kind === 'arrival' || kind === 'summon' || kind === 'blink';
  return isEntrance && damage === 0 ? PIXEL.v : PIXEL.r;
}

/** Circles come by the dozen in a few sizes, and are kept as sprites; no two lanes are alike. */
function drawCapsule({ field }: Stage, place: Point, capsule: Capsule, shade: string, rim?: number): void {
  if (capsule.length > 0) {
    field.paint((painter) => {
      const corner = { x: Math.round(place.x), y: Math.round(place.y) };
      painter.at(corner, () => paintCapsule(new PixelBrush(painter.context), capsule, shade, rim));
    });
    return;
  }
  const radius = Math.round(capsule.radius);
  const paint = (brush: PixelBrush): void =>
    paintCapsule(brush, { heading: RIGHT, length: 0, radius }, shade, rim);
  field.stamp(brushSprite(`circle ${radius} ${shade} ${rim}`, around(radius), paint), place);
}

/** On the ground: each fills up as its time runs out. */
export function drawWarnings(stage: Stage): void {
  const isCrowded = stage.nearby.filter(({ warning }) => warning?.length).length > MOST_FINE_LANES;
  for (const { warning, position } of stage.nearby) {
    if (!warning || warning.ticksLeft <= 0) continue;
    const { heading, length, radius, ticksLeft, ticksTotal } = warning;
    const colour = colourOf(warning);
    const due = Math.min(1, 1 - (ticksLeft - stage.frame.blend) / ticksTotal);
    if (isCrowded && length > 0) {
      drawRoughLane(
        stage,
        position,
        warning,
        css(colour, lerp(OPACITY.ground, OPACITY.ground + OPACITY.fill, due)),
      );
      continue;
    }
    const filled = { heading, length: length * due, radius: length > 0 ? radius : radius * due };
    drawCapsule(stage, position, warning, css(colour, OPACITY.ground));
    drawCapsule(stage, position, filled, css(colour, OPACITY.fill));
    drawCapsule(stage, position, warning, css(tint(colour, due > IMMINENT ? 0.6 : 0.1)), 1);
  }
}

function drawRoughLane(
  { field }: Stage,
  { x, y }: Point,
  { heading, length, radius }: Capsule,
  shade: string,
): void {
  field.paint(({ context }) => {
    context.transform(heading.x, heading.y, -heading.y, heading.x, x, y);
    context.fillStyle = shade;
    context.fillRect(0, -radius, length + radius, 2 * radius);
  });
}

/** Over the actors. */
export function drawAttacks(stage: Stage): void {
  for (const { warning, position } of stage.nearby) {
    if (!warning) continue;
    if (warning.ticksLeft > 0) drawFalling(stage, position, warning);
    else drawBlaze(stage, position, warning);
  }
}

function drawFalling({ field, frame }: Stage, place: Point, { kind, ticksLeft, shape }: Warning): void {
  const falling = FALLING[kind];
  if (!falling || shape === 'lane' || ticksLeft > FALL.ticks) return;
  const [sprite, drift] = falling;
  const height = (ticksLeft - frame.blend) * FALL.speed;
  field.stamp(sprite, shifted(place, height * drift, -height));
}

function drawBlaze(
  stage: Stage,
  place: Point,
  { kind, heading, length, radius, activeTicks }: Warning,
): void {
  const colours = BLAZES[kind] ?? [];
  const swell = Math.min(1, (activeTicks + 1) / 6);
  for (const [depth, colour] of colours.entries()) {
    const width = radius * swell * (1 - depth / colours.length) + sway(stage, 9, depth) * 0.6;
    drawCapsule(
      stage,
      place,
      { heading, length, radius: Math.max(1, width) },
      css(colour, depth === 0 ? 0.6 : 0.85),
    );
  }
}
