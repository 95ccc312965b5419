// What each event looks like. Lengths are in the pixels of the art, and times in seconds.
import { progressOf } from '../../../draw/canvas/easing.ts';
import { shifted } from '../../../draw/canvas/layers.ts';
import type { PixelEffects } from '../../../draw/canvas/pixel-effects.ts';
import { ballSprite } from '../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../draw/canvas/pixel-palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { MazeEvent } from '../rules/events.ts';
import type { ItemKind } from '../rules/item-kinds.ts';
import type { MazeState } from '../rules/state.ts';
import { HEADINGS, type Way } from '../rules/ways.ts';
import { drawOpeningDoor } from './actors/door.ts';
import { pointsSprite } from './sprites/marks.ts';
import { standing } from './sprites/pictures.ts';
import { DROPPED_PENCIL, ITEM_PICTURES } from './sprites/things.ts';
import { CROWN, FOOT, toPixels } from './stage.ts';

const ITEM_COLOURS = { backpack: PIXEL.o, calculator: PIXEL.a, apple: PIXEL.r, piece: PIXEL.y };
const SECONDS = { float: 0.9, door: 0.45, footprint: 0.3 };
const DUST = { radius: 2.5, behind: 5, rise: 3 };

/** A puff at the heel. */
function kickDust(effects: PixelEffects, place: Point, way: Way): void {
  const { x, y } = HEADINGS[way];
  const heel = shifted(place, -x * DUST.behind, FOOT - 1 - y * DUST.behind);
  effects.show(heel, SECONDS.footprint, ({ field, frame }, at, progress) => {
    if (frame.reducedMotion) return;
    const puff = ballSprite(PIXEL.l, DUST.radius * (1 - progress));
    field.stamp(puff, shifted(at, 0, -DUST.rise * progress), { opacity: progressOf(progress, 1.5, -0.5) });
  });
}

export function skid(effects: PixelEffects, { student }: MazeState): void {
  effects.puffs(shifted(toPixels(student), 0, FOOT - 1), PIXEL.l, 3, 2);
}

function collect(effects: PixelEffects, place: Point, kind: ItemKind, points: number): void {
  effects.ring(place, PIXEL.Y, 18);
  effects.sparks(place, ITEM_COLOURS[kind], 12);
  effects.sparks(place, PIXEL.Y, 6);
  const token = points > 0 ? pointsSprite(points) : standing(ITEM_PICTURES[kind]);
  effects.float(shifted(place, 0, -CROWN), token, SECONDS.float);
}

export function react(effects: PixelEffects, event: MazeEvent, { student }: MazeState): void {
  const place = toPixels('x' in event ? event : student);
  const overhead = shifted(place, 0, -CROWN);
  switch (event.type) {
    case 'footstep':
      kickDust(effects, place, event.way);
      break;
    case 'chase-started':
    case 'pencil-landed':
      effects.puffs(shifted(place, 0, FOOT), PIXEL.l, 4, 2);
      break;
    case 'item-taken':
      collect(effects, place, event.kind, event.points);
      break;
    case 'pencil-taken':
      effects.float(overhead, standing(DROPPED_PENCIL), SECONDS.float);
      break;
    case 'door-opened':
      effects.show(place, SECONDS.door, drawOpeningDoor);
      effects.sparks(place, PIXEL.y, 14);
      break;
    case 'alerted':
      effects.ring(place, PIXEL.r, event.kind === 'coach' ? 40 : 18);
      break;
    case 'professor-stunned':
    case 'professor-defeated':
      effects.hit(place, PIXEL.y);
      effects.puffs(place, PIXEL.w, 8);
      effects.sparks(place, PIXEL.y, 10);
      effects.shake.jolt(2);
      break;
    case 'caught':
      effects.hit(toPixels(student), PIXEL.r);
      effects.glare(PIXEL.r, 0.18);
      effects.shake.jolt(3);
      break;
    case 'floor-finished':
      effects.ring(place, PIXEL.e, 60, 0.6);
      effects.glare(PIXEL.Y, 0.25);
      break;
    default:
  }
}
