import { type Puppet, piece, resized } from '../../../../../draw/canvas/puppet.ts';
import { box, oval, polar, TAU } from '../../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../../draw/canvas/sprite.ts';
import { INK, WHITE } from '../../../../../draw/palette.ts';
import { cel } from '../brush.ts';
import { ARMOUR, FIRE, GLASS, GOLD, IRON, LAMP, LILAC, RED, STEEL } from '../materials.ts';
import { effortOf, isRoused, type Pose, sway } from '../pose.ts';
import { paintScars } from './scars.ts';

const SCALE = 1.3;
const EYE_RADIUS = 70;
const RING_RADIUS = 128;
const SATELLITES = 8;
const ORBITS_A_SECOND = 0.07;
const BLINK = { everySeconds: 4.3, seconds: 0.16 };
/** How far above the eye's middle the lid stands. */
const LIDS = { shut: -30, scowling: 34, staring: 60 };
const SCARS = [
  { x: 62, y: 56 },
  { x: 36, y: -74 },
];

export function overmindPuppet(pose: Pose): Puppet {
  const hover = sway(pose, 0.4) * 5;
  const reach = RING_RADIUS + effortOf(pose, 'rings', 'spiral', 'swarm', 'lattice') * 16;
  const satellites = Array.from({ length: SATELLITES }, (_, index) => {
    const { x, y } = polar(0, 0, (index / SATELLITES - pose.seconds * ORBITS_A_SECOND) * TAU, reach);
    return piece(satelliteSprite(isRoused(pose)), x, y);
  });
  const pieces = [
    piece(RING),
    ...satellites,
    piece(globeSprite(pose.damage), 0, hover),
    piece(irisSprite(pose.damage, isRoused(pose)), -22, hover + 4 + pose.gaze * 17),
    piece(lidsSprite(lidOf(pose)), 0, hover),
  ];
  return resized(pieces, SCALE);
}

function lidOf(pose: Pose): number {
  if (isRoused(pose)) return LIDS.staring;
  const isBlinking = pose.seconds % BLINK.everySeconds > BLINK.everySeconds - BLINK.seconds;
  return isBlinking ? LIDS.shut : LIDS.scowling;
}

const RING = cel('overmind ring', around(172), (brush) => {
  brush.around(12, 0, () => brush.part('M134-13L167 0L134 13z', ARMOUR, 3));
  brush.around(4, TAU / 8, () => brush.limb('M80 0h44', STEEL, 14));
  brush.line(oval(0, 0, RING_RADIUS), INK, 30);
  brush.line(oval(0, 0, RING_RADIUS), STEEL[1], 26);
  brush.line(oval(-1, -2, RING_RADIUS + 8), STEEL[0], 2);
  brush.around(24, 0, () => brush.line('M116 0h24', IRON[2], 2));
  brush.line(oval(0, 0, RING_RADIUS), LILAC[1], 5);
});

function satelliteSprite(isLit: boolean): Sprite {
  return cel(`overmind satellite ${isLit}`, around(28), (brush) => {
    brush.part(oval(0, 0, 19), LILAC, 5);
    brush.part(oval(-2, 0, 10), GLASS, 0);
    brush.glow(-3, 0, isLit ? 25 : 14, FIRE, 0.9);
    brush.fill(oval(-3, 0, 5), isLit ? WHITE : LAMP);
  });
}

function globeSprite(damage: number): Sprite {
  return cel(`overmind globe ${damage}`, around(104), (brush) => {
    brush.part(oval(0, 0, 98), IRON, 14);
    brush.around(12, 0.26, () => brush.line('M82 0h14', INK, 2.5));
    brush.part(oval(-6, 0, EYE_RADIUS + 9), GOLD, 5);
    brush.part(oval(-6, 0, EYE_RADIUS), ARMOUR, 12);
    // It grows bloodshot as it is hurt.
    brush.at({ x: -6 }, () =>
      brush.around(3 + damage * 4, 0.3, () => brush.line('M68 0l-12 4l-8-6l-9 3M56 4l-5 8', RED[1], 1.8)),
    );
    paintScars(brush, damage, SCARS);
  });
}

function irisSprite(damage: number, isStaring: boolean): Sprite {
  return cel(`overmind iris ${damage} ${isStaring}`, around(48), (brush) => {
    brush.part(oval(0, 0, 40), damage < 2 ? LILAC : RED, 7);
    brush.around(16, 0, () => brush.line('M29 0h7', damage < 2 ? LILAC[2] : RED[2], 2));
    brush.part(oval(0, 0, 25), GOLD, 4);
    brush.fill(oval(-2, 0, isStaring ? 5 : 11, 23), INK);
    brush.fill(oval(-17, -16, 7, 5, -0.7), WHITE);
  });
}

function lidsSprite(height: number): Sprite {
  return cel(`overmind lids ${height}`, around(82), (brush) => {
    const eye = oval(-6, 0, EYE_RADIUS + 1);
    brush.painter.inside(eye, () => {
      brush.part('M-90 34Q0 74 80 40V90H-90z', STEEL, 5);
      // Lower at the front, which makes a scowl.
      brush.at({ y: -height, turn: -0.26 }, () => {
        brush.part(box(-110, -130, 220, 130), STEEL, 7);
        brush.line('M-110-20h220M-110-46h220', STEEL[2], 2.5);
      });
    });
    brush.line(eye, INK, 3);
  });
}
