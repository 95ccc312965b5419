import { type Puppet, piece, resized } from '../../../../../draw/canvas/puppet.ts';
import { box, oval } from '../../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../../draw/canvas/sprite.ts';
import { css } from '../../../../../draw/colour.ts';
import { INK, TEXT, WHITE } from '../../../../../draw/palette.ts';
import { type Brush, cel, span } from '../brush.ts';
import { ARMOUR, FIRE, GLASS, GOLD, LAMP, RED, STEEL, TEAL } from '../materials.ts';
import { effortOf, isRoused, type Pose, sway } from '../pose.ts';
import { paintScars } from './scars.ts';

const SCALE = 1.3;
/** Drawings of the jaw, from shut to wide. */
const GAPES = 5;
const WIDEST_RADIANS = 0.4;
const SCREW_REACH = [36, 22, 8, 26];
const SCARS = [
  { x: -8, y: -40 },
  { x: 62, y: 22 },
];

export function leviathanPuppet(pose: Pose): Puppet {
  const bite = Math.max(effortOf(pose, 'ram', 'school', 'torpedoes'), (1 + sway(pose, 0.5)) * 0.15);
  const gape = Math.round(bite * GAPES) / GAPES;
  const roll = (lag: number): number => sway(pose, 0.7, lag);
  const pieces = [
    piece(screwSprite(pose.beat), 0, roll(0.3) * 8),
    piece(TAIL, 0, roll(0.3) * 8),
    piece(PERISCOPE, 0, roll(0) * 2 + 14 - effortOf(pose, 'geysers') * 16),
    piece(jawSprite(gape), 0, roll(0) * 2),
    piece(hullSprite(pose.damage, isRoused(pose)), 0, roll(0) * 2),
    piece(FIN, -effortOf(pose, 'torpedoes') * 10, roll(0.15) * 5),
  ];
  return resized(pieces, SCALE);
}

function screwSprite(beat: number): Sprite {
  return cel(`leviathan screw ${beat}`, span(140, -44, 186, 44), (brush) => {
    const reach = SCREW_REACH[beat] ?? 0;
    brush.fill(oval(168, 0, 8, 40), css(TEXT, 0.25));
    brush.limb('M148 0h26', STEEL, 8);
    brush.part(
      `M168 0q-14 ${-reach} 0 ${-reach}q12 0 0 ${reach}q14 ${reach} 0 ${reach}q-12 0 0 ${-reach}z`,
      GOLD,
      3,
    );
  });
}

const TAIL = cel('leviathan tail', span(76, -88, 178, 72), (brush) => {
  brush.part('M116-12Q128-62 172-82Q152-40 152-8z', TEAL, 7);
  brush.part('M116 12Q128 50 164 66Q150 36 152 8z', TEAL, 7);
  brush.part('M82-36L154-15V15L82 36z', STEEL, 8);
  brush.line('M116-25v50M130-21v42M143-17v34', INK, 2.5);
});

const PERISCOPE = cel('leviathan periscope', span(-24, -132, 22, -70), (brush) => {
  brush.limb('M10-80v-38h-14', STEEL, 9);
  brush.part('M-16-127h11v18h-11z', GOLD, 2);
  brush.fill(oval(-17, -118, 3, 6), RED[1]);
});

function paintTeeth(brush: Brush, left: number, y: number, length: number): void {
  for (let x = left; x < -68; x += 15) brush.part(`M${x} ${y}l7 ${length}l8 ${-length}z`, ARMOUR, 2);
}

function jawSprite(gape: number): Sprite {
  return cel(`leviathan jaw ${gape}`, span(-156, 0, -20, 104), (brush) => {
    brush.part(`M-136 4H-40V40L-124 ${34 + gape * 36}Q-104 24-136 4z`, GLASS, 0);
    brush.glow(-84, 30, 30, FIRE, 0.3 + gape * 0.7);
    brush.at({ x: -46, y: 34, turn: -gape * WIDEST_RADIANS }, () => {
      brush.at({ x: 46, y: -34 }, () => {
        paintTeeth(brush, -136, 32, -16);
        brush.part('M-144 30H-46L-28 60Q-122 66-144 30z', STEEL, 8);
        brush.rivets([-116, 42], [-94, 46], [-72, 47]);
      });
    });
  });
}

function hullSprite(damage: number, isGlaring: boolean): Sprite {
  return cel(`leviathan hull ${damage} ${isGlaring}`, span(-170, -108, 112, 70), (brush) => {
    brush.part('M-22-56Q-8-96 58-102Q40-76 56-52z', STEEL, 8);
    for (const x of [4, 22]) brush.part(oval(x, -75, 4), GOLD, 0);
    paintTeeth(brush, -148, 6, 19);
    const hull = 'M-164 2Q-128-62-24-64Q60-66 106-34V32Q50 66-44 62L-62 9H-150z';
    brush.part(hull, TEAL, 13);
    brush.part('M-52 36Q30 44 106 16V32Q50 66-44 62z', ARMOUR, 7);
    brush.line('M-36-62Q-20-14-38 34M74-50Q84-14 78 24', TEAL[2], 3);
    brush.line('M-62-22q7 12 2 24M-52-26q8 14 2 30', INK, 3);
    brush.line('M-132-26Q-102-50-62-55', WHITE, 2);
    brush.stripes({ x: 103, y: -37, turn: Math.PI / 2 }, 70);
    brush.rivets([-20, -52], [16, -53], [52, -47], [-148, -5]);
    for (const x of [-4, 26, 56]) {
      brush.part(oval(x, -10, 11), GOLD, 3);
      brush.part(oval(x, -10, 5.5), damage < 2 ? GLASS : RED, 0);
    }
    paintScars(brush, damage, SCARS);
    brush.part('M-122-16L-74-40L-78-10Q-100-4-122-16z', GLASS, 0);
    brush.glow(-92, -20, isGlaring ? 44 : 24, FIRE, 0.9);
    brush.fill('M-113-17L-80-33L-83-14Q-98-10-113-17z', isGlaring ? WHITE : LAMP);
    brush.fill(oval(-95, -19, 2.5, 7), INK);
    brush.part('M-128-16L-70-46L-66-38z', STEEL, 2);
  });
}

/** With the torpedo tube that it carries. */
const FIN = cel('leviathan fin', span(-52, 18, 74, 100), (brush) => {
  brush.part('M-14 24Q6 80 68 94Q38 62 38 28z', TEAL, 7);
  brush.part('M-26 58q-18 2-21 10q3 8 21 10z', RED, 3);
  brush.part(box(-28, 56, 70, 24, 5), STEEL, 6);
  brush.line('M-14 57v22M28 57v22', INK, 2.5);
});
