// How the fight's events look.

import { shifted } from '../../../../draw/canvas/layers.ts';
import { numberSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { polar } from '../../../../draw/canvas/shapes.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { isKindIn } from '../../../../engine/kinds.ts';
import { BOSSES } from '../../rules/aliens/boss-kinds.ts';
import type { AlienKind, OutpostEvent } from '../../rules/events.ts';
import { PLAYER_FOOT } from '../actors/player.ts';
import { ALIEN_COLOURS, ALIEN_POSES, footOf } from '../sprites/aliens.ts';
import { PLAYER } from '../sprites/crew.ts';
import { SHOT_LOOKS } from '../sprites/weapons.ts';
import type { Effects } from '../stage.ts';
import { landAttack } from './impacts.ts';
import { burstOf } from './remains.ts';

type EventOf<Type extends OutpostEvent['type']> = Extract<OutpostEvent, { type: Type }>;

/** In pixels. Only what is rare shakes the field: over a moving crowd, steady shaking is flicker. */
const JOLTS = { hurt: 2, crash: 2, boss: 5 };
/** A blow of this much health is rare enough. */
const HEAVY_BLOW = 30;
const BOSS_DEATH = { blasts: 6, gapSeconds: 0.17, spread: 15 };
const DUST = PIXEL[1];

export function reactToFight(effects: Effects, event: OutpostEvent): void {
  switch (event.type) {
    case 'shot-ended':
      endShot(effects, event);
      break;
    case 'dodge':
      effects.puffs(shifted(event, 0, PLAYER_FOOT), PIXEL.l, 4, 2);
      break;
    case 'drained':
      effects.puffs(event, PIXEL.g, 5, 2);
      break;
    case 'zap':
      effects.ring(event, PIXEL.C, event.radius);
      effects.sparks(event, PIXEL.c, 16);
      break;
    case 'shielded':
      effects.ring(event, PIXEL.C, 20, 0.2);
      break;
    case 'hurt':
      hurt(effects, event);
      break;
    case 'defeated':
      if (isKindIn(ALIEN_POSES, event.victim)) defeat(effects, event, event.victim);
      break;
    case 'struck':
      landAttack(effects, event);
      break;
    case 'life-lost':
      effects.play(shifted(event, 0, PLAYER_FOOT), burstOf(PLAYER.hurt), 0.7);
      effects.shake.jolt(JOLTS.boss);
      effects.ring(event, PIXEL.r, 50, 0.6);
      break;
    case 'returned':
      effects.ring({ ...event, delay: 0.2 }, PIXEL.e, 36, 0.6);
      effects.sparks({ ...event, delay: 0.2 }, PIXEL.e, 18);
      break;
    case 'arrived':
      effects.puffs(event, PIXEL.v, 6, 3);
      if (isKindIn(BOSSES, event.kind)) quake(effects, event, ALIEN_COLOURS[event.kind]);
      break;
    case 'alien':
      act(effects, event);
      break;
  }
}

function endShot(effects: Effects, event: EventOf<'shot-ended'>): void {
  const isTurnedAway = event.by === 'plating' || event.by === 'strike';
  const colour = isTurnedAway ? PIXEL.l : SHOT_LOOKS[event.kind].colour;
  if (event.by !== 'range') effects.hit(event, colour);
  effects.sparks(event, colour, isTurnedAway ? 6 : 2);
}

function hurt(effects: Effects, event: EventOf<'hurt'>): void {
  const { victim, amount, isDoubled, cause } = event;
  const isPlayer = victim === 'player';
  const colour = isPlayer ? PIXEL.r : isDoubled ? PIXEL.o : PIXEL.Y;
  const height = isKindIn(BOSSES, victim) ? 24 : 12;
  effects.float(shifted(event, 0, -height), numberSprite(colour, amount), 0.5, event.id);
  effects.sparks(event, isKindIn(ALIEN_COLOURS, victim) ? ALIEN_COLOURS[victim] : colour, isDoubled ? 7 : 3);
  if (cause === 'strike' || cause === 'bite') effects.hit(event, colour);
  if (!isPlayer || cause === 'rift') return;
  if (amount >= HEAVY_BLOW) effects.shake.jolt(JOLTS.hurt);
  effects.glare(PIXEL.r, 0.14);
}

function defeat(effects: Effects, place: Point, kind: AlienKind): void {
  const { attack, lift = 0 } = ALIEN_POSES[kind];
  const feet = shifted(place, 0, footOf(kind) - lift);
  if (!isKindIn(BOSSES, kind)) {
    effects.play(feet, burstOf(attack), 0.45);
    effects.ring(place, ALIEN_COLOURS[kind], attack.width, 0.22);
    return;
  }
  const { blasts, gapSeconds, spread } = BOSS_DEATH;
  for (let blast = 0; blast < blasts; blast++) {
    const cue = { ...polar(place.x, place.y - 4, blast * 2.4, spread), delay: blast * gapSeconds };
    effects.flames(cue, 5, 7);
    effects.sparks(cue, PIXEL.y, 8);
  }
  const delay = blasts * gapSeconds;
  effects.glare(PIXEL.w, 0.6);
  effects.play({ ...feet, delay }, burstOf(attack), 0.8);
  effects.ring({ ...place, delay }, ALIEN_COLOURS[kind], 70, 0.4);
  effects.shake.jolt(JOLTS.boss, delay);
}

function quake(effects: Effects, place: Point, colour: Colour): void {
  effects.ring(place, colour, 70, 0.6);
  effects.shake.jolt(JOLTS.boss);
}

function act(effects: Effects, event: EventOf<'alien'>): void {
  const { deed, kind } = event;
  const feet = shifted(event, 0, footOf(kind) - 2);
  const radius = isKindIn(BOSSES, kind) ? 6 : 3;
  if (deed === 'charge' || deed === 'burrow' || deed === 'surface')
    effects.puffs(feet, DUST, 2 * radius, radius);
  if (deed === 'summon' || deed === 'blink') effects.sparks(event, PIXEL.m, 2 * radius);
  if (deed === 'blink') effects.ring(event, PIXEL.m, 6 * radius);
  if (deed === 'rage') quake(effects, event, PIXEL.r);
  if (deed === 'crash') {
    effects.sparks(event, PIXEL.y, 4 * radius);
    if (isKindIn(BOSSES, kind)) effects.shake.jolt(JOLTS.crash);
  }
}
