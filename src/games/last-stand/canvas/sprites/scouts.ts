// The rotor and the shark. Both face left.
import { type Puppet, piece, resized } from '../../../../draw/canvas/puppet.ts';
import { box, oval } from '../../../../draw/canvas/shapes.ts';
import { css } from '../../../../draw/colour.ts';
import { INK, TEXT, WHITE } from '../../../../draw/palette.ts';
import { type Brush, cel, span, swing } from './brush.ts';
import { ARMOUR, GLASS, GOLD, LILAC, STEEL } from './materials.ts';
import { isRoused, type Pose, sway } from './pose.ts';

const SCALES = { rotor: 1.35, shark: 1.4 };
const ANGRY_EYE = 0xff6b7d;
const SHARK_JET = 0xffa8e4;
/** Half the rotor's width on each beat. */
const BLADE_REACH = [33, 20, 6, 24];

export function rotorPuppet(pose: Pose): Puppet {
  const { beat } = pose;
  const isShouting = isRoused(pose);
  const body = cel(`rotor ${beat} ${isShouting}`, span(-42, -39, 39, 42), (brush) => {
    const kick = swing(beat) * 1.5;
    const blade = BLADE_REACH[beat] ?? 0;
    brush.limb('M0-16v-13', STEEL, 4);
    brush.fill(oval(0, -30, 36, 4.5), css(TEXT, 0.3));
    brush.limb(`M${-blade}-31L${blade}-29`, ARMOUR, 2.5);
    brush.limb(`M10 16l-2 12l-12 ${3 + kick}M-12 14l-12 10l-8 ${-3 - kick}`, STEEL, 3.5);
    brush.line(`M-38 ${16 - kick}l6 5l-6 6M-10 ${26 + kick}l6 5l-5 6`, ARMOUR[1], 3);
    brush.part(box(-24, -19, 48, 37, 9), GOLD, 5);
    paintRotorFace(brush, isShouting);
    brush.part(oval(21, -1, 6), STEEL, 2);
  });
  return resized([piece(body, pose.windup * 5, sway(pose, 1.2) * 2)], SCALES.rotor);
}

function paintRotorFace(brush: Brush, isShouting: boolean): void {
  brush.part('M-21-11h31v14h-31z', GLASS, 1);
  brush.fill('M-18-9l10 4v5h-10zM6-9l-10 4v5h10z', isShouting ? WHITE : ANGRY_EYE);
  if (isShouting) brush.part('M-19 7h26v9h-26z', GLASS, 0);
  brush.at({ y: isShouting ? 9 : 0 }, () => {
    brush.part('M-19 8h26v7h-26z', ARMOUR, 1);
    brush.line('M-13 8v7M-6 8v7M1 8v7', INK, 1.5);
  });
}

export function sharkPuppet(pose: Pose): Puppet {
  const { beat, isAttacking } = pose;
  const gape = isRoused(pose) ? -0.5 : swing(beat) * 0.1;
  const reach = isAttacking ? 110 : 64;
  const body = cel(`shark ${beat} ${gape} ${isAttacking}`, span(-42, -35, reach, 34), (brush) => {
    brush.flame({ x: 27, scale: isAttacking ? 1.1 : 0.55, turn: -1.57 }, SHARK_JET, beat);
    brush.part('M-2-12L20-31L18-8z', STEEL, 2);
    brush.part('M18-9h11v18h-11z', STEEL, 3);
    brush.fill(`M-34 0H0V10L-26 ${12 - gape * 18}z`, INK);
    brush.at({ x: -4, y: 6, turn: gape }, () => {
      brush.part('M-24 7L0-2L14 8Q-8 14-24 7z', LILAC, 3);
      brush.fill('M-23 7l1-6l4 4l2-6l4 4l2-5l3 3z', WHITE);
    });
    brush.part('M-38 0Q-14-24 22-12V12Q10 17-2 17L-9 3z', LILAC, 5);
    brush.fill('M-35 1l3 7l3-6l3 7l3-6l3 6l3-6z', WHITE);
    brush.part('M-21-7l15-5l-2 8z', isRoused(pose) ? ARMOUR : GOLD, 0);
    brush.part('M2 5l20 19l-4-20z', STEEL, 2);
  });
  // It draws back before it springs.
  return resized([piece(body, 4 + pose.windup * 10)], SCALES.shark);
}
