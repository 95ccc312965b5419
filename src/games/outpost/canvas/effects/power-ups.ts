// How power-ups look as they are fetched, made and used.
import { easeOut, progressOf } from '../../../../draw/canvas/easing.ts';
import { calloutSprite } from '../../../../draw/canvas/effect-sprites.ts';
import { shifted } from '../../../../draw/canvas/layers.ts';
import { PixelBrush } from '../../../../draw/canvas/pixel-brush.ts';
import { twinkleSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { polar, TAU } from '../../../../draw/canvas/shapes.ts';
import { scaled } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css } from '../../../../draw/colour.ts';
import { lerp, type Point } from '../../../../engine/geometry.ts';
import { distanceBetween } from '../../../../engine/heading.ts';
import { POWER_UP_COLOURS } from '../../look.ts';
import type { OutpostEvent } from '../../rules/events.ts';
import { POWER_UPS, type PowerUpKind } from '../../rules/power-up-kinds.ts';
import { ALIEN_POSES, footOf } from '../sprites/aliens.ts';
import { dressed } from '../sprites/coats.ts';
import { ICONS } from '../sprites/icons.ts';
import type { Effects } from '../stage.ts';
import { dustOf } from './remains.ts';

/** Snap's wave, in pixels and seconds. Each band is a colour, its opacity and its width, from the front back. */
const SNAP = {
  speed: 340,
  reach: 380,
  dustSeconds: 1.6,
  bands: [
    [PIXEL.w, 0.9, 2],
    [PIXEL.v, 0.6, 5],
    [PIXEL.V, 0.35, 10],
    [PIXEL.V, 0.15, 16],
  ],
} as const;
const WORD_SCALE = 0.36;
const SWIRL = { motes: 10, seconds: 0.8, radius: 13, rise: 24 };
const CHARM = { motes: 24, seconds: 0.6 };

export function reactToPowerUps(effects: Effects, event: OutpostEvent, player: Point): void {
  switch (event.type) {
    case 'applied':
      apply(effects, event, event.kind);
      break;
    case 'snapped': {
      const { walk, lift = 0 } = ALIEN_POSES[event.kind];
      const delay = Math.min(distanceBetween(player, event), SNAP.reach) / SNAP.speed;
      effects.play(
        { ...shifted(event, 0, footOf(event.kind) - lift), delay },
        dustOf(walk[0]),
        SNAP.dustSeconds,
      );
      break;
    }
    case 'turned':
      charm(effects, { ...player }, event);
      break;
    case 'effect-ended':
      if (event.effect !== 'safety') effects.sparks(event, POWER_UP_COLOURS[event.effect], 8);
      break;
    case 'fetched':
      effects.float(shifted(event, 0, 4), dressed(ICONS[event.kind]), 0.45);
      say(effects, shifted(event, 0, -18), '+1 stock', POWER_UP_COLOURS[event.kind]);
      break;
    case 'crafted':
      effects.ring(event, POWER_UP_COLOURS[event.kind], 24);
      break;
    case 'delivered':
      effects.sparks(event, POWER_UP_COLOURS[event.kind], 12);
      say(effects, shifted(event, 0, -20), `+1 ${POWER_UPS[event.kind].name}`, POWER_UP_COLOURS[event.kind]);
      break;
  }
}

function say(effects: Effects, place: Point, words: string, colour: Colour): void {
  effects.float(place, scaled(calloutSprite(words, colour), WORD_SCALE), 1.1);
}

function apply(effects: Effects, place: Point, kind: PowerUpKind): void {
  const colour = POWER_UP_COLOURS[kind];
  effects.float(shifted(place, 0, -22), dressed(ICONS[kind]), 1.1);
  say(effects, shifted(place, 0, -16), POWER_UPS[kind].name, colour);
  if (POWER_UPS[kind].action === 'halve-enemies') {
    snap(effects, place);
    return;
  }
  effects.ring(place, colour, POWER_UPS[kind].recipe ? 52 : 26, 0.5);
  if (POWER_UPS[kind].recipe) effects.glare(colour, 0.25);
  effects.show(place, SWIRL.seconds, (stage, _, progress) => {
    const { x, y } = stage.placeOf(stage.player);
    for (let mote = 0; mote < SWIRL.motes; mote++) {
      const turn = mote / SWIRL.motes + (stage.frame.reducedMotion ? 0 : progress);
      const spot = polar(0, 0, turn * TAU, SWIRL.radius);
      const at = { x: x + spot.x, y: y + spot.y / 2 + 6 - SWIRL.rise * easeOut(progress) };
      stage.field.stamp(twinkleSprite(colour), at, { opacity: progressOf(progress, 1, 0.6) });
    }
  });
}

function snap(effects: Effects, place: Point): void {
  effects.glare(PIXEL.w, 0.8);
  effects.shake.jolt(4);
  effects.show(place, SNAP.reach / SNAP.speed, ({ field, frame }, { x, y }, progress) => {
    if (frame.reducedMotion) return;
    field.wash(PIXEL.U, 0.35 * (1 - progress));
    field.paint(({ context }) => {
      let radius = Math.round(SNAP.reach * progress);
      for (const [colour, opacity, width] of SNAP.bands) {
        new PixelBrush(context).ring(x, Math.round(y), radius, radius, css(colour, opacity), width);
        radius -= width;
      }
    });
  });
}

/** A thread of light to the enemy that has changed sides, which may be out of sight. */
function charm(effects: Effects, from: Point, to: Point): void {
  effects.ring(to, PIXEL.e, 30, 0.6);
  effects.show(to, CHARM.seconds, ({ field }, _, progress) => {
    for (let mote = 0; mote < CHARM.motes; mote++) {
      const along = mote / CHARM.motes;
      const place = {
        x: lerp(from.x, to.x, along),
        y: lerp(from.y, to.y, along) - 14 * Math.sin(Math.PI * along),
      };
      field.stamp(twinkleSprite(PIXEL.e), place, { opacity: 1.5 + along - 2.5 * progress });
    }
  });
}
