// Items, pencils, doors and the exit.
import { pulse } from '../../../../draw/canvas/easing.ts';
import { type Layers, type Standing, shifted, sway } from '../../../../draw/canvas/layers.ts';
import { lightSprite, shadowSprite, twinkleSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { Grid } from '../../../../draw/letter-grid.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { ITEMS } from '../../rules/item-kinds.ts';
import type { Item, Pencil } from '../../rules/state.ts';
import { HEADINGS } from '../../rules/ways.ts';
import { tumbleOf } from '../../tumble.ts';
import { pointsSprite } from '../sprites/marks.ts';
import { centred, standing } from '../sprites/pictures.ts';
import { DROPPED_PENCIL, FLYING_PENCIL, ITEM_PICTURES } from '../sprites/things.ts';
import { FOOT, type Stage, toPixels } from '../stage.ts';

const PRIZE = { light: 14, hover: 2, hertz: 0.8, glint: { x: 7, y: -7 }, label: -9 };
/** Each streak behind a pencil: how far aside and behind it begins, and its length. */
const STREAKS = [
  [-2, 8, 7],
  [0, 10, 11],
  [2, 8, 5],
] as const;
const TUMBLE_RISE = 26;
const EXIT = { light: 30, hertz: 0.6, motes: [-9, 7, -3, 11], rise: 20, riseHertz: 0.4 };

/** Something to pick up hovers in its own light, and glints. */
function prizeOn(layers: Layers, picture: Grid, place: Point, colour: Colour): Standing {
  const { field } = layers;
  const bob = sway(layers, PRIZE.hertz, place.x);
  field.stamp(lightSprite(colour, PRIZE.light), shifted(place, 0, 1));
  field.stamp(shadowSprite(picture.width), shifted(place, -1, FOOT));
  return {
    y: place.y,
    draw() {
      field.stamp(standing(picture), shifted(place, 0, FOOT - Math.round(((1 + bob) * PRIZE.hover) / 2)));
      field.stamp(twinkleSprite(PIXEL.Y), shifted(place, PRIZE.glint.x, PRIZE.glint.y), {
        opacity: 0.5 - bob / 2,
      });
    },
  };
}

export function itemOn(stage: Stage, item: Item): Standing {
  const place = toPixels(item);
  const { points } = ITEMS[item.kind];
  if (points > 0) stage.field.stamp(pointsSprite(points), shifted(place, 0, PRIZE.label));
  return prizeOn(stage, ITEM_PICTURES[item.kind], place, points > 0 ? PIXEL.y : PIXEL.m);
}

function tumblingOn({ field }: Stage, pencil: Pencil): Standing {
  const place = toPixels(pencil);
  const { height, way } = tumbleOf(pencil);
  field.stamp(shadowSprite(DROPPED_PENCIL.width), shifted(place, 0, FOOT));
  return {
    y: place.y,
    draw: () =>
      field.stamp(centred(FLYING_PENCIL[way]), shifted(place, 0, -Math.round(height * TUMBLE_RISE))),
  };
}

export function pencilOn(stage: Stage, pencil: Pencil): Standing {
  const { field } = stage;
  if (pencil.tumbleTicks > 0) return tumblingOn(stage, pencil);
  if (!pencil.isFlying) return prizeOn(stage, DROPPED_PENCIL, toPixels(pencil), PIXEL.c);
  const place = stage.placeOf(pencil);
  const { x, y } = HEADINGS[pencil.way];
  field.stamp(shadowSprite(FLYING_PENCIL[pencil.way].width), shifted(place, 0, FOOT));
  return {
    y: place.y,
    draw() {
      for (const [aside, behind, length] of STREAKS) {
        const middle = shifted(
          place,
          y * aside - x * (behind + length / 2),
          x * aside - y * (behind + length / 2),
        );
        const [width, height] = x === 0 ? [1, length] : [length, 1];
        field.fill({ ...shifted(middle, -width / 2, -height / 2), width, height }, PIXEL.Y, 0.6);
      }
      field.stamp(centred(FLYING_PENCIL[pencil.way]), place);
    },
  };
}

/** The school paints the doorway. This is the life in its light. */
export function drawExitGlow({ field, idleSeconds }: Layers, place: Point): void {
  field.stamp(lightSprite(PIXEL.e, EXIT.light), place, {
    opacity: 0.25 + pulse(idleSeconds, EXIT.hertz) / 2,
  });
  for (const [index, x] of EXIT.motes.entries()) {
    const risen = (idleSeconds * EXIT.riseHertz + index / EXIT.motes.length) % 1;
    const mote = shifted(place, x, Math.round(EXIT.rise * (0.7 - risen)));
    field.stamp(twinkleSprite(PIXEL.C), mote, { opacity: pulse(risen, 1) });
  }
}
