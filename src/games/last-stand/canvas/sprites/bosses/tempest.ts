import { type Puppet, piece, resized } from '../../../../../draw/canvas/puppet.ts';
import { box, oval } from '../../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../../draw/canvas/sprite.ts';
import { css } from '../../../../../draw/colour.ts';
import { AMBER, INK, TEXT, WHITE } from '../../../../../draw/palette.ts';
import { cel, span, swing } from '../brush.ts';
import { ARMOUR, COPPER, GLASS, GOLD, IRON, LAMP, RED, STEEL } from '../materials.ts';
import { effortOf, isRoused, type Pose, sway } from '../pose.ts';
import { paintScars } from './scars.ts';

const SCALE = 1.3;
const BLADE_REACH = [76, 48, 14, 56];
const SCARS = [
  { x: 30, y: -22 },
  { x: -20, y: 34 },
];

/** The rotor's mother: the same yellow, and the same grin. */
export function tempestPuppet(pose: Pose): Puppet {
  const pitch = (lag: number): number => sway(pose, 0.8, lag) * 3;
  // The gun rises into its mouth to fire.
  const firing = effortOf(pose, 'gatling', 'squall');
  const isSparking = effortOf(pose, 'lightning') > 0;
  const pieces = [
    piece(rotorSprite(pose.beat), -62, pitch(0.1) - 94),
    piece(rotorSprite((pose.beat + 2) % BLADE_REACH.length), 92, pitch(0.3) - 100),
    piece(gatlingSprite(firing > 0 ? pose.beat % 2 : 0), -firing * 22, pitch(0.1) - firing * 52),
    piece(COIL, 0, pitch(0.2) + effortOf(pose, 'lightning', 'minefield') * 14),
    piece(hullSprite(pose.damage, isRoused(pose)), 0, pitch(0)),
    piece(JAW, 0, pitch(0) + effortOf(pose) * 13),
  ];
  return resized(isSparking ? [...pieces, piece(arcsSprite(pose.beat), 46, 112)] : pieces, SCALE);
}

function rotorSprite(beat: number): Sprite {
  return cel(`tempest rotor ${beat}`, span(-84, -16, 84, 66), (brush) => {
    const reach = BLADE_REACH[beat] ?? 0;
    brush.limb('M0 0v58', STEEL, 9);
    brush.part(box(-15, 14, 30, 24, 6), IRON, 5);
    brush.fill(oval(0, 0, 82, 9), css(TEXT, 0.28));
    brush.limb(`M${-reach}-2L${reach} 2`, ARMOUR, 5);
    brush.part('M-9 5q0-17 9-17t9 17z', RED, 3);
  });
}

function gatlingSprite(turn: number): Sprite {
  return cel(`tempest gatling ${turn}`, span(-158, 40, -30, 98), (brush) => {
    for (const y of turn === 0 ? [68, 77, 86] : [72, 82]) brush.limb(`M-150 ${y}h66`, STEEL, 6);
    brush.part('M-140 62h9v30h-9z', GOLD, 2);
    brush.part('M-78 44h34v24h-34z', STEEL, 4);
    brush.part(box(-98, 60, 62, 34, 12), IRON, 7);
    brush.rivets([-52, 77]);
  });
}

const COIL = cel('tempest coil', span(14, 30, 78, 116), (brush) => {
  brush.limb('M46 40v52', STEEL, 10);
  for (const [y, reach] of [
    [58, 26],
    [69, 21],
    [80, 16],
  ] as const) {
    brush.part(box(46 - reach, y, 2 * reach, 7, 3), COPPER, 2);
  }
  brush.part(oval(46, 100, 12), ARMOUR, 4);
});

function arcsSprite(beat: number): Sprite {
  return cel(`tempest arcs ${beat}`, span(-60, -60, 60, 60), (brush) => {
    brush.glow(0, 0, 56, AMBER, 0.8);
    brush.around(4, beat * 0.7, () => {
      const arc = `M12 0l12 ${swing(beat) * 4 - 8}l4 14l12-12l10 6`;
      brush.line(arc, AMBER, 5);
      brush.line(arc, WHITE, 2);
    });
  });
}

function hullSprite(damage: number, isGlaring: boolean): Sprite {
  return cel(`tempest hull ${damage} ${isGlaring}`, span(-156, -82, 176, 68), (brush) => {
    brush.part('M128-22l22-52h20l-8 56zM132 4l18 36h16l-6-40z', RED, 5);
    brush.part('M70-42L166-24V4L70 38z', STEEL, 9);
    brush.stripes({ x: 138, y: -31, turn: Math.PI / 2 }, 48);
    brush.part('M-150-6Q-146-54-84-58H56Q96-54 98-14V18Q96 60 50 62H-120Q-150 56-150 30z', GOLD, 14);
    brush.part('M-144-30Q-130-46-104-46H-34L-44 2H-148z', GLASS, 2);
    for (const x of [-122, -68]) brush.glow(x, -16, isGlaring ? 34 : 22, RED[1], 0.9);
    brush.fill('M-140-30l34 13v11h-35zM-46-35l-46 18v11h41z', isGlaring ? WHITE : RED[1]);
    brush.part('M-146 16H-52V48H-140z', GLASS, 0);
    brush.part('M-148 14H-50V29H-148z', ARMOUR, 2);
    brush.line('M-132 14v15M-116 14v15M-100 14v15M-84 14v15M-68 14v15', INK, 2);
    brush.line('M-24-56L-34 12V60M70-52V56', GOLD[2], 3);
    brush.part('M18-46L-14 4H6L-4 48L42-10H20L38-46z', IRON, 2);
    brush.rivets([82, -26], [83, 0], [82, 28], [-14, -46]);
    paintScars(brush, damage, SCARS);
    brush.fill(oval(160, -72, 4), LAMP);
  });
}

const JAW = cel('tempest jaw', span(-158, 16, -26, 70), (brush) => {
  brush.part('M-146 30H-52V44H-146z', ARMOUR, 2);
  brush.line('M-132 30v14M-116 30v14M-100 30v14M-84 30v14M-68 30v14', INK, 2);
  brush.part('M-154 42H-56l8-20h16v30l-14 14H-132z', STEEL, 6);
  brush.rivets([-42, 40]);
});
