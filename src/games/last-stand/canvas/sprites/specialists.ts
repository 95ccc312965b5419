// The robots that only Onslaught has. Each one's shape says how it must be handled.
import { type Puppet, piece, resized } from '../../../../draw/canvas/puppet.ts';
import { box, oval, TAU } from '../../../../draw/canvas/shapes.ts';
import { around } from '../../../../draw/canvas/sprite.ts';
import { INK, WHITE } from '../../../../draw/palette.ts';
import { BEATS, type Brush, cel, span, swing } from './brush.ts';
import { ARMOUR, COPPER, FIRE, GLASS, GOLD, IRON, LAMP, OLIVE, RED, STEEL, TEAL } from './materials.ts';
import { effortOf, isRoused, type Pose, sway } from './pose.ts';

const SCALES = { bulwark: 1.5, splitter: 1.4, mite: 1.5, mine: 1.25, carrier: 1.2 };
const SHUTTER_TRAVEL = 15;
const MINE_SPIKES = 8;
const MINE_TURNS = { drawings: 6, hertz: 8 };

/** Its shield is two shutters, which part to let the cannon fire. */
export function bulwarkPuppet(pose: Pose): Puppet {
  const { beat } = pose;
  const body = cel(`bulwark ${beat}`, span(-38, -32, 62, 32), (brush) => {
    for (const y of [-11, 11]) brush.flame({ x: 30, y, scale: 0.45, turn: -1.57 }, FIRE, beat);
    brush.part('M22-18h10v14h-10zM22 4h10v14h-10z', STEEL, 2);
    brush.limb('M-6-16l-14-8M-6 16l-14 8', STEEL, 5);
    brush.part('M-30-5h20v12h-20z', STEEL, 3);
    brush.part('M-35-8h7v18h-7z', GOLD, 2);
    brush.part('M-14-16l9-10h22l9 10v32l-9 10h-22l-9-10z', TEAL, 6);
    brush.part('M-12-15h27v12h-27z', GLASS, 1);
    brush.fill('M-9-13l8 3v5h-8zM11-13l-8 3v5h8z', LAMP);
    brush.line('M-3 8h18M-3 15h18', TEAL[2], 3);
  });
  const upper = cel('bulwark upper', span(-42, -41, -12, 4), (brush) => {
    brush.part('M-38 0Q-38-26-22-37L-16-32Q-23-18-23 0z', ARMOUR, 4);
    brush.part('M-38 0v-7h15v7z', GOLD, 2);
    brush.rivets([-27, -20]);
  });
  const lower = cel('bulwark lower', span(-42, -4, -12, 41), (brush) => {
    brush.part('M-38 0Q-38 26-22 37L-16 32Q-23 18-23 0z', ARMOUR, 4);
    brush.part('M-38 0v7h15v-7z', GOLD, 2);
    brush.rivets([-27, 20]);
  });
  const gap = SHUTTER_TRAVEL * effortOf(pose);
  return resized([piece(body), piece(upper, gap, -gap), piece(lower, gap, gap)], SCALES.bulwark);
}

function paintMite(brush: Brush, radius: number): void {
  brush.at({ scale: radius / 15 }, () => {
    brush.part('M-11 4l-11 3l5 7l2-4l7 1z', ARMOUR, 1);
    brush.part(oval(0, 0, 15), OLIVE, 4);
    brush.part(oval(-5, 0, 6.5), ARMOUR, 0);
    brush.fill(oval(-7, 1, 3), INK);
    brush.part('M-15-2L4-9L2-12Q-10-14-15-2z', OLIVE, 1);
  });
}

/** Two mites, straining against one clamp. */
export function splitterPuppet({ beat }: Pose): Puppet {
  const body = cel(`splitter ${beat}`, span(-42, -38, 60, 38), (brush) => {
    brush.flame({ x: 27, scale: 0.48, turn: -1.57 }, FIRE, beat);
    brush.part('M12-11h18v22H12z', STEEL, 3);
    brush.part(oval(2, 0, 25), IRON, 4);
    brush.at({ x: -5, y: -15 - swing(beat) }, () => paintMite(brush, 19));
    brush.at({ x: -5, y: 15 + swing(beat, 1) }, () => paintMite(brush, 19));
    brush.limb('M4-28Q24-24 18 0Q24 24 4 28', STEEL, 5);
    brush.part(oval(16, 0, 6), GOLD, 2);
  });
  return resized([piece(body)], SCALES.splitter);
}

export function mitePuppet({ beat }: Pose): Puppet {
  const body = cel(`mite ${beat}`, span(-26, -32, 34, 20), (brush) => {
    brush.at({ x: 6, y: -6, turn: swing(beat) * 0.45 }, () =>
      brush.part('M0 0Q4-22 20-16Q20-2 0 0z', ARMOUR, 2),
    );
    paintMite(brush, 15);
  });
  return resized([piece(body)], SCALES.mite);
}

export function minePuppet(pose: Pose): Puppet {
  const drawing = Math.floor(pose.seconds * MINE_TURNS.hertz) % MINE_TURNS.drawings;
  const isArmed = isRoused(pose);
  const body = cel(`mine ${drawing} ${isArmed}`, around(41), (brush) => {
    const turn = (drawing / MINE_TURNS.drawings) * (TAU / MINE_SPIKES);
    brush.around(MINE_SPIKES, turn, () => brush.part(`M18-6L${isArmed ? 38 : 32} 0L18 6z`, GOLD, 2));
    brush.part(oval(0, 0, 22), isArmed ? RED : STEEL, 6);
    brush.part('M-13 1C-17-19 17-19 13 1L8 5V12H-8V5z', ARMOUR, 2);
    brush.fill('M-10-6l8 3l-1 4h-6zM10-6l-8 3l1 4h6z', isArmed ? RED[1] : INK);
    brush.line('M-3 7v5M3 7v5', INK, 1.6);
  });
  return resized([piece(body)], SCALES.mine);
}

/** A flying hangar, whose jaw drops to let robots out. */
export function carrierPuppet(pose: Pose): Puppet {
  const hull = cel('carrier hull', span(-96, -66, 96, 56), (brush) => {
    brush.part('M44-36l26-26h14l-8 32z', STEEL, 4);
    brush.part('M70-26h20v22H70zM70 6h20v22H70z', STEEL, 4);
    brush.part(box(-78, 0, 90, 30, 6), GLASS, 0);
    brush.glow(-46, 18, 34, FIRE, 0.9);
    brush.part('M-24-40l8-18h36l12 18z', STEEL, 4);
    brush.fill('M-13-52h8v7h-11zM-1-52h8v7h-8zM11-52h7l4 7H11z', LAMP);
    brush.part('M-80 6l5 11l6-11zM-62 6l5 11l6-11zM-44 6l5 11l6-11z', ARMOUR, 1);
    brush.part('M-92 6Q-88-42-24-42H56Q78-40 78-18V24Q78 44 56 44H-6L-22 6z', COPPER, 11);
    brush.part('M-74-22l38-6l-4 19h-36z', GLASS, 1);
    brush.fill('M-70-15l27-8l-2 11h-24z', LAMP);
    brush.stripes({ x: -2, y: 17 }, 72);
    for (const x of [4, 28, 52]) brush.part(oval(x, -12, 8), GLASS, 0);
    for (const x of [2, 26, 50]) brush.fill(oval(x, -12, 3.4), RED[1]);
    brush.line('M-14-35h60', WHITE, 1.5);
  });
  const jaw = cel('carrier jaw', span(-90, 6, 6, 50), (brush) => {
    brush.part('M-72 22l5-11l6 11zM-53 22l5-11l6 11z', ARMOUR, 1);
    brush.part('M-86 20H-14L2 44H-50Q-80 42-86 20z', STEEL, 7);
    brush.rivets([-60, 32], [-38, 33], [-16, 33]);
  });
  const jets = cel(`carrier jets ${pose.beat}`, span(78, -52, 142, 54), (brush) => {
    brush.flame({ x: 90, y: -15, scale: 0.75, turn: -1.57 }, FIRE, pose.beat);
    brush.flame({ x: 90, y: 17, scale: 0.75, turn: -1.57 }, FIRE, (pose.beat + 1) % BEATS);
  });
  const drop = effortOf(pose) * 16 + sway(pose, 0.6) * 2;
  return resized([piece(jets), piece(hull), piece(jaw, 0, drop)], SCALES.carrier);
}
