// A brick's origin is its top left corner.
import { SHADOW } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { css } from '../../../../draw/colour.ts';
import { CYAN } from '../../../../draw/palette.ts';
import { BRICK_COLOURS } from '../../look.ts';
import { BRICKS, type BrickKind } from '../../rules/brick-kinds.ts';
import { ROW } from '../field.ts';
import { BOLTED, UNSEEN } from './bricks/armour.ts';
import { CHARGED, HATCHED, IRIDESCENT, PIPPED } from './bricks/classic.ts';
import { BOMB_CRATE, HEALING, SEEDLING } from './bricks/lively.ts';
import { CORNERS, FACE_HEIGHT, type Finish, outlineOf, paintCracks } from './bricks/slab.ts';
import { GROWN, PAINTED } from './bricks/tiles.ts';
import { GIRDER, MASONRY, WHIRLING } from './bricks/walls.ts';

interface BrickLook {
  readonly kind: BrickKind;
  /** In the units of the art. */
  readonly width: number;
  /** The hits that it shows, where that is not its kind's own strength. */
  readonly pips?: number;
  readonly isCracked?: boolean;
}

const SHADOW_FALL = { x: 3, y: 5 };

const FINISHES: Readonly<Record<BrickKind, Finish>> = {
  1: PIPPED,
  2: PIPPED,
  3: PIPPED,
  4: HATCHED,
  5: CHARGED,
  6: IRIDESCENT,

  d: PAINTED,
  e: PAINTED,
  f: PAINTED,
  g: PAINTED,
  h: PAINTED,
  i: PAINTED,
  j: PAINTED,
  k: PAINTED,

  F: GROWN,
  G: GROWN,
  H: GROWN,
  I: GROWN,
  J: GROWN,
  K: GROWN,

  a: BOLTED,
  b: BOLTED,
  c: BOLTED,
  v: UNSEEN,

  x: HEALING,
  y: HEALING,
  z: HEALING,
  '*': BOMB_CRATE,
  '!': SEEDLING,

  '#': MASONRY,
  '@': WHIRLING,
  E: GIRDER,
};

export function brickSprite(look: BrickLook): Sprite {
  const { kind, width, pips, isCracked = false } = look;
  const { cornerRadius, isHollow } = FINISHES[kind];
  return {
    key: `brick ${kind} ${width} ${pips} ${isCracked}`,
    bounds: { x: 0, y: 0, width: width + SHADOW_FALL.x, height: ROW + SHADOW_FALL.y },
    paint(painter) {
      const outline = outlineOf(width, cornerRadius);
      if (!isHollow) painter.at(SHADOW_FALL, () => painter.fill(outline, css(SHADOW, 0.4)));
      paintBrick(painter, look);
    },
  };
}

/** Without its shadow, so that it keeps within its cell. */
export function paintBrick(painter: Painter, look: BrickLook): void {
  const { kind, width, pips = BRICKS[kind].strength, isCracked } = look;
  const { cornerRadius, body, face } = FINISHES[kind];
  const slab = { kind, width, pips, colour: BRICK_COLOURS[kind], outline: outlineOf(width, cornerRadius) };
  painter.inside(slab.outline, () => {
    body(painter, slab);
    if (isCracked) paintCracks(painter, slab);
    painter.at({ x: width / 2, y: FACE_HEIGHT }, () => face?.(painter, slab));
  });
}

/** A brick as it is struck, or as the blast is about to reach it. */
export function whiteHotSprite(width: number): Sprite {
  return {
    key: `white-hot brick ${width}`,
    bounds: { x: -16, y: -16, width: width + 32, height: ROW + 32 },
    paint: (painter) => painter.halo(CYAN, 14, () => painter.fill(outlineOf(width, CORNERS.round), 0xe4f8ff)),
  };
}
