import { easeOut } from '../../../../draw/canvas/easing.ts';
import { type Layers, shifted } from '../../../../draw/canvas/layers.ts';
import { lightSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { pixelSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import { assembled, piece } from '../../../../draw/canvas/puppet.ts';
import { flipped } from '../../../../draw/letter-grid.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { SIDE } from '../school/survey.ts';
import { piecesSprite } from '../sprites/marks.ts';
import { centred } from '../sprites/pictures.ts';
import { DOOR_LEAF, PADLOCK } from '../sprites/things.ts';

const LEAF = { outline: 'none', anchor: 'middle' } as const;
const LEAVES = [
  piece(pixelSprite(DOOR_LEAF, LEAF), -SIDE / 4),
  piece(pixelSprite(flipped(DOOR_LEAF), LEAF), SIDE / 4),
];
const LOCK = piece(centred(PADLOCK), 0, 3);
/** How far the lock flies up as the doors part, in pixels. */
const LOCK_RISE = 14;
/** The count hangs on the lintel, so many pixels above the middle. */
const COUNT_RISE = 8;

export const LOCKED_DOOR = assembled([...LEAVES, LOCK]);

/** It bears the number of pieces that open it. */
export function drawLockedDoor({ field }: Layers, place: Point, pieces: number): void {
  field.stamp(lightSprite(PIXEL.y, SIDE + SIDE / 4), place);
  field.stamp(LOCKED_DOOR, place);
  field.stamp(piecesSprite(pieces), shifted(place, 0, -COUNT_RISE));
}

/** The leaves slide into the walls. */
export function drawOpeningDoor({ field }: Layers, place: Point, progress: number): void {
  const parted = easeOut(progress);
  field.within({ ...shifted(place, -SIDE / 2, -SIDE / 2), width: SIDE, height: SIDE }, () => {
    for (const { sprite, x } of LEAVES) field.stamp(sprite, shifted(place, x * (1 + 2 * parted), 0));
  });
  field.stamp(LOCK.sprite, shifted(place, 0, LOCK.y - LOCK_RISE * parted), { opacity: 1 - progress ** 2 });
}
