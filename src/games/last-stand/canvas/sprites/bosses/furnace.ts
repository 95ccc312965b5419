import { type Puppet, piece, resized } from '../../../../../draw/canvas/puppet.ts';
import { box, oval } from '../../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../../draw/canvas/sprite.ts';
import { INK } from '../../../../../draw/palette.ts';
import { BEATS, cel, span } from '../brush.ts';
import { COPPER, FIRE, GLASS, GOLD, IRON, LAMP, RED, STEEL, WHITE_HEAT } from '../materials.ts';
import { effortOf, isRoused, type Pose, sway } from '../pose.ts';
import { paintScars } from './scars.ts';

const SCALE = 1.3;
const DOOR_TRAVEL = 25;
const SCARS = [
  { x: 56, y: 66 },
  { x: 50, y: -46 },
];

/** Its doors are its armour: the fire shows whenever it can be hurt. */
export function furnacePuppet(pose: Pose): Puppet {
  const heave = sway(pose, 0.6) * 3;
  const lift = effortOf(pose, 'hammers') * (pose.isAttacking ? -24 : 40);
  const opening = effortOf(pose) * DOOR_TRAVEL;
  const pieces = [
    piece(firesSprite(pose.beat), 0, heave),
    piece(HAMMER, -104, sway(pose, 0.6, 0.25) * 8 - lift),
    piece(bodySprite(pose.damage), 0, heave),
    piece(hearthSprite(pose.beat), 0, heave),
    piece(doorSprite(-1), 0, heave - opening),
    piece(doorSprite(1), 0, heave + opening),
    piece(headSprite(isRoused(pose)), 0, heave - effortOf(pose, 'embers', 'pour') * 12),
    piece(HAMMER, 108, sway(pose, 0.6, 0.75) * 8 - lift),
  ];
  return resized(pieces, SCALE);
}

function firesSprite(beat: number): Sprite {
  return cel(`furnace fires ${beat}`, span(-84, -212, 98, 200), (brush) => {
    const next = (beat + 1) % BEATS;
    brush.flame({ x: -52, y: -142, scale: 0.8, turn: Math.PI }, FIRE, beat);
    brush.flame({ x: 60, y: -152, scale: 0.9, turn: Math.PI }, FIRE, next);
    brush.flame({ x: -36, y: 132, scale: 1 }, FIRE, next);
    brush.flame({ x: 40, y: 132, scale: 1 }, FIRE, beat);
  });
}

function bodySprite(damage: number): Sprite {
  return cel(`furnace body ${damage}`, span(-112, -160, 112, 140), (brush) => {
    brush.part('M-64-60v-74h24v74zM46-60v-84h28v84z', IRON, 6);
    brush.part('M-69-145h34v13h-34zM41-155h38v13H41z', COPPER, 3);
    brush.part('M-54 104h36l6 30h-48zM22 104h36l6 30H16z', STEEL, 6);
    brush.part('M-74-72H74Q110-10 92 64L66 112H-66L-92 64Q-110-10-74-72z', STEEL, 16);
    brush.part(box(-86, -78, 172, 18, 7), COPPER, 5);
    brush.rivets([-70, -69], [-36, -69], [0, -69], [36, -69], [70, -69]);
    brush.stripes({ x: -72, y: 96 }, 144);
    brush.line('M-88 62H88', IRON[2], 3);
    paintScars(brush, damage, SCARS);
    brush.part(box(-76, -28, 108, 92, 22), COPPER, 6);
    brush.part(oval(56, 10, 14), GOLD, 3);
    brush.part(oval(56, 10, 8), [WHITE_HEAT, WHITE_HEAT, WHITE_HEAT], 0);
    brush.line(`M56 10l${damage * 6 - 6} -6`, RED[2], 2.5);
  });
}

function hearthSprite(beat: number): Sprite {
  return cel(`furnace hearth ${beat}`, span(-92, -52, 48, 88), (brush) => {
    const mouth = box(-66, -18, 88, 72, 14);
    brush.part(mouth, RED, 0);
    brush.painter.inside(mouth, () => {
      [-52, -22, 8].forEach((x, index) => {
        brush.flame({ x, y: 62, scale: 1.5, turn: Math.PI }, GOLD[1], (beat + index) % BEATS);
      });
    });
    brush.glow(-22, 18, 70, FIRE, 0.5);
  });
}

/** `side` is -1 for the upper door, and 1 for the lower. */
function doorSprite(side: number): Sprite {
  const top = side < 0 ? -21 : 18;
  return cel(`furnace door ${side}`, span(-74, top - 4, 30, top + 43), (brush) => {
    brush.part(box(-70, top, 96, 39, 6), IRON, 6);
    for (let x = -54; x < 20; x += 16) {
      brush.line(`M${x} ${top + 11}v17`, INK, 8);
      brush.line(`M${x} ${top + 12}v15`, FIRE, 3.5);
    }
  });
}

function headSprite(isGlaring: boolean): Sprite {
  return cel(`furnace head ${isGlaring}`, span(-74, -152, 60, -58), (brush) => {
    brush.part('M-54-66Q-58-130-6-132Q48-130 46-66z', COPPER, 10);
    brush.part('M-18-146h24l4 18h-32z', STEEL, 3);
    brush.part('M-50-106L-12-96L30-108L28-76H-48z', GLASS, 2);
    for (const x of [-31, 9]) brush.glow(x, -88, isGlaring ? 38 : 22, FIRE, 0.9);
    brush.fill('M-44-98l26 8l-2 8h-22zM23-99l-29 9l2 8h26z', isGlaring ? WHITE_HEAT : LAMP);
    brush.part('M-58-114l46 12l48-14v8l-48 14l-46-12z', IRON, 2);
  });
}

const HAMMER = cel('furnace hammer', span(-46, -78, 46, 112), (brush) => {
  brush.limb('M0-40V50', STEEL, 15);
  brush.part(box(-15, -24, 30, 40, 4), IRON, 5);
  brush.part('M-28-26Q-32-72 0-72Q32-72 28-26z', COPPER, 8);
  brush.rivets([-15, -37], [0, -37], [15, -37]);
  brush.part('M-32 44h64l9 10v44l-9 10h-64l-9-10v-44z', IRON, 9);
  brush.stripes({ x: -41, y: 66 }, 82);
  brush.line('M-28 102h56', FIRE, 4);
});
