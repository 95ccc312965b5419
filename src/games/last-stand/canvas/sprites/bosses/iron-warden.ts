import { type Puppet, piece, resized } from '../../../../../draw/canvas/puppet.ts';
import { oval } from '../../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../../draw/canvas/sprite.ts';
import { INK } from '../../../../../draw/palette.ts';
import { BEATS, cel, span } from '../brush.ts';
import { ARMOUR, FIRE, GLASS, GOLD, RED, STEEL, WHITE_HEAT } from '../materials.ts';
import { effortOf, isRoused, type Pose, sway } from '../pose.ts';
import { paintScars } from './scars.ts';

const SCALES = { giant: 1.3, small: 0.64 };
const SCARS = [
  { x: 42, y: 28 },
  { x: -52, y: -18 },
];

export function ironWardenPuppet(pose: Pose): Puppet {
  return resized(puppetOf(pose), SCALES.giant);
}

export function wardenPuppet(pose: Pose): Puppet {
  return resized(puppetOf(pose), SCALES.small);
}

function puppetOf(pose: Pose): Puppet {
  const breath = sway(pose, 0.5) * 3;
  const lagging = sway(pose, 0.5, 0.2) * 5;
  const roar = effortOf(pose);
  const aim = effortOf(pose, 'cannon', 'barrage');
  const swipe = effortOf(pose, 'claw');
  const nod = lagging / 2 - roar * 8;
  return [
    piece(jetsSprite(pose.beat), 0, breath),
    piece(CANNON, aim * 14, lagging - aim * 38),
    piece(torsoSprite(pose.damage), 0, breath),
    piece(headSprite(pose.damage, isRoused(pose)), 0, nod),
    piece(JAW, 0, nod + roar * 14),
    piece(CLAW, swipe * 6, -lagging - swipe * 30),
    piece(PAULDRON, 0, breath),
  ];
}

function jetsSprite(beat: number): Sprite {
  return cel(`warden jets ${beat}`, span(-66, 84, 86, 196), (brush) => {
    brush.flame({ x: -24, y: 104, scale: 1.4, turn: -0.1 }, FIRE, beat);
    brush.flame({ x: 38, y: 104, scale: 1.4, turn: -0.25 }, FIRE, (beat + 1) % BEATS);
  });
}

const CANNON = cel('warden cannon', span(-176, -42, -60, 80), (brush) => {
  brush.limb('M-88-24L-80 22L-96 50', STEEL, 26);
  brush.part(oval(-80, 26, 15), STEEL);
  brush.at({ x: 26, y: -20 }, () => {
    brush.part('M-186 58h52v28h-52z', STEEL, 7);
    brush.line('M-172 59v26M-160 59v26', INK, 2.5);
    brush.part('M-148 48h46q16 2 16 24t-16 24h-46z', RED, 9);
    brush.line('M-134 62h26M-134 71h26', RED[2], 4);
    brush.part('M-198 52h16v40h-16z', GOLD, 5);
  });
});

function torsoSprite(damage: number): Sprite {
  return cel(`warden torso ${damage}`, span(-142, -130, 96, 112), (brush) => {
    brush.part('M58-50l10-66h20l-4 72z', STEEL);
    brush.part('M64-126l28 2l-1 13l-28-2z', STEEL, 3);
    brush.part('M-40 78h32l6 30h-44zM20 78h32l8 28h-44z', STEEL, 6);
    brush.part('M-50 44h108l-10 42h-86z', STEEL, 8);
    brush.line('M-44 66h94M-42 76h90', INK, 2);
    brush.part('M-116-44l-22-24l36 10zM-98-58l-4-30l24 26z', ARMOUR, 3);
    brush.part('M-122-20Q-124-68-66-62L-56-8z', RED, 8);
    brush.stripes({ x: -125, y: -26, turn: 0.06 }, 62);
    brush.part('M-76-50Q0-72 80-50L74 20L46 58H-42L-70 20z', RED, 15);
    brush.line('M-70 14h24M30 14h42M34-52l8 30l34 4', RED[2], 2.5);
    brush.rivets([-62, -38], [-58, 4], [-36, 48], [38, 44], [58, 26]);
    brush.part('M32-4h30l-2 12h-28z', GLASS, 0);
    brush.line('M39-2v8M46-2v8M53-2v8', FIRE, 2.5);
    paintScars(brush, damage, SCARS);
    brush.at({ x: -10, y: 10 }, () => {
      brush.part(oval(0, 0, 33), STEEL, 5);
      brush.around(8, 0, () => brush.line('M25 0h7', INK, 2.5));
      brush.part(oval(0, 0, 23), GOLD, 5);
      brush.fill(oval(-2, -2, 13), WHITE_HEAT);
      brush.glow(0, 0, 60, FIRE, 0.35);
    });
  });
}

function headSprite(damage: number, isGlaring: boolean): Sprite {
  return cel(`warden head ${damage} ${isGlaring}`, span(-76, -156, 64, -30), (brush) => {
    brush.part(damage < 2 ? 'M-44-104l-22-42l38 24z' : 'M-44-104l-10-20l8 2l3-9l15 9z', GOLD);
    brush.part('M22-116l34-36l-8 50z', GOLD);
    brush.part('M-58-72Q-60-124-4-126Q50-124 52-74L40-46H-46z', RED, 10);
    brush.part('M-18-127h20l-3 26h-16z', STEEL, 3);
    brush.part('M-56-99L-14-88L34-102L30-72H-52z', GLASS, 2);
    for (const x of [-35, 9]) brush.glow(x, -83, isGlaring ? 40 : 26, FIRE, isGlaring ? 1 : 0.55);
    brush.fill('M-49-92l28 8l-3 7h-21zM26-94l-33 10l3 7h26z', GOLD[0]);
    brush.part('M-44-66h72v32h-72z', isGlaring ? GOLD : [FIRE, FIRE, FIRE], 0);
    brush.line('M-36-66v16M-24-66v16M-12-66v16M0-66v16M12-66v16M24-66v16', INK, 5);
    brush.part(oval(48, -80, 11), STEEL);
  });
}

const JAW = cel('warden jaw', span(-62, -74, 50, -26), (brush) => {
  brush.part('M-58-68l12 2l6 12h62l8-13l16-3l-8 30l-18 10h-54l-18-10z', STEEL, 6);
});

const CLAW = cel('warden claw', span(46, -32, 140, 148), (brush) => {
  brush.limb('M92-16L120 36L98 78', STEEL, 24);
  brush.part(oval(120, 36, 15), GOLD);
  brush.part('M74 86l-24 20l6 28l10-24l20-8z', ARMOUR, 3);
  brush.part('M104 98l6 22l-16 24l30-16v-34z', ARMOUR, 3);
  brush.part('M86 98l-8 24l8 18l4-20l10-18z', ARMOUR, 3);
  brush.part('M86 56l40 14v28l-20 8l-36-16z', RED, 9);
});

const PAULDRON = cel('warden pauldron', span(46, -92, 148, 8), (brush) => {
  brush.part('M84-58l20-30l4 36zM112-46l32-16l-16 34z', ARMOUR, 3);
  brush.part('M54-22Q52-68 98-62Q136-54 136-4z', RED, 11);
  brush.stripes({ x: 52, y: -26, turn: 0.18 }, 88);
});
