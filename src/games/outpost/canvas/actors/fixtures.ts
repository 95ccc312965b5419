// What stays in its place: power-ups, the laboratory and the ship.

import { grown } from '../../../../draw/canvas/areas.ts';
import { progressOf } from '../../../../draw/canvas/easing.ts';
import { type Standing, shifted, sway } from '../../../../draw/canvas/layers.ts';
import { lightSprite, shadowSprite, twinkleSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { frameAt } from '../../../../draw/reel.ts';
import { contains, type Point } from '../../../../engine/geometry.ts';
import { ticksIn } from '../../../../engine/time.ts';
import { POWER_UP_COLOURS } from '../../look.ts';
import type { Pickup } from '../../rules/components.ts';
import type { Entity } from '../../rules/entity.ts';
import { PACING } from '../../rules/waves.ts';
import { dressed } from '../sprites/coats.ts';
import { ICONS } from '../sprites/icons.ts';
import { LABORATORY } from '../sprites/laboratory.ts';
import { haloSprite } from '../sprites/marks.ts';
import { EXHAUST, SHIP } from '../sprites/ship.ts';
import type { OutpostFrame, Stage } from '../stage.ts';

export const TOUCHDOWN_TICKS = ticksIn(1.4);
/** In pixels. */
const ALTITUDE = { landing: 70, leaving: 260 };
const TOSS = { ticks: 22, height: 14 };
/** Where the ship's engines are, from the middle of its feet. */
const ENGINES = [
  [0, 10],
  [-20, 5],
  [20, 5],
] as const;
/** In pixels: a boss this near a building's picture is partly behind it, unless it is level with the facade. */
const BOSS_MARGIN = 10;
const FACADE = 24;
const SEE_THROUGH = 0.45;
const DOOR_LIGHT = lightSprite(PIXEL.e, 24);
const BEACON_LIGHT = lightSprite(PIXEL.r, 9);
const ENGINE_LIGHT = lightSprite(PIXEL.o, 40);

/** The middle of the near edge of what a building covers. */
export function doorstepOf({ position, scale }: Entity): Point {
  return shifted(position, 0, scale.height / 2);
}

export function standPickup(stage: Stage, entity: Entity, { kind, age, isDrop }: Pickup): Standing {
  const { field } = stage;
  const ground = shifted(entity.position, 0, 6);
  const toss = isDrop ? TOSS.height * Math.sin(Math.PI * progressOf(age, 0, TOSS.ticks)) : 0;
  const place = shifted(ground, 0, sway(stage, 0.8, entity.id) * 1.2 - 3 - toss);
  field.stamp(haloSprite(POWER_UP_COLOURS[kind]), ground);
  field.stamp(shadowSprite(10), ground);
  return {
    // It gives way to whoever stands on it.
    y: ground.y - ICONS[kind].height,
    draw() {
      field.stamp(dressed(ICONS[kind]), place);
      field.stamp(twinkleSprite(PIXEL.w), shifted(place, 8, -12), { opacity: sway(stage, 0.6, entity.id) });
    },
  };
}

export function standLaboratory(stage: Stage, entity: Entity): Standing {
  const { field, idleSeconds } = stage;
  const door = doorstepOf(entity);
  const isWorking = stage.nearby.some(({ companion }) => companion?.task === 'working');
  const picture = isWorking
    ? frameAt(LABORATORY.work, idleSeconds * 5)
    : frameAt(LABORATORY.rest, idleSeconds);
  field.fill({ x: door.x - 28, y: door.y - 40, width: 66, height: 43 }, PIXEL.k, 0.35);
  field.stamp(DOOR_LIGHT, shifted(door, 0, 3));
  return {
    y: door.y,
    draw() {
      stampBuilding(stage, dressed(picture), door);
      if (picture === LABORATORY.rest[0]) field.stamp(BEACON_LIGHT, shifted(door, 25, -58));
    },
  };
}

function altitudeOf({ state: { phase, phaseTicks }, blend }: OutpostFrame): number {
  const ticks = phaseTicks + blend;
  if (phase === 'landing') return ALTITUDE.landing * progressOf(ticks, TOUCHDOWN_TICKS, 0) ** 2;
  return phase === 'leaving' ? ALTITUDE.leaving * progressOf(ticks, 0, PACING.leavingTicks) ** 3 : 0;
}

export function standShip(stage: Stage, entity: Entity): Standing {
  const { field, idleSeconds, frame } = stage;
  const ground = shifted(doorstepOf(entity), 0, -2);
  const altitude = altitudeOf(frame);
  const isReady = frame.state.phase === 'cleared';
  const place = shifted(ground, 0, -altitude);
  field.stamp(shadowSprite(SHIP.shut.width), shifted(ground, 0, -3), {
    opacity: progressOf(altitude, ALTITUDE.leaving / 2, 0),
  });
  if (isReady) field.stamp(DOOR_LIGHT, ground);
  if (altitude > 0)
    field.stamp(ENGINE_LIGHT, ground, { opacity: progressOf(altitude, ALTITUDE.leaving / 2, 0) });
  return {
    y: ground.y + altitude,
    draw() {
      const picture = isReady ? frameAt(SHIP.ready, idleSeconds * 2) : SHIP.shut;
      if (altitude > 0) drawFlyingShip(stage, place);
      else stampBuilding(stage, dressed(picture), place);
    },
  };
}

export function drawFlyingShip({ field, idleSeconds }: Stage, feet: Point): void {
  const flame = dressed(frameAt(EXHAUST, idleSeconds * 12), false, 'glowing');
  for (const [x, y] of ENGINES) field.stamp(flame, shifted(feet, x, y));
  field.stamp(dressed(SHIP.shut), feet);
}

/** A boss shows through a building that it is behind. */
function stampBuilding(stage: Stage, sprite: Sprite, foot: Point): void {
  const { width, height } = sprite.bounds;
  const cover = { x: foot.x - width / 2, y: foot.y - height, width, height: height - FACADE };
  const isHiding = stage.nearby.some(
    ({ boss, position }) => boss && contains(grown(cover, BOSS_MARGIN), position),
  );
  stage.field.stamp(sprite, foot, { opacity: isHiding ? SEE_THROUGH : 1 });
}
