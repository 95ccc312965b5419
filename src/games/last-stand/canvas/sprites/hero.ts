import { assembled, type Puppet, piece, resized } from '../../../../draw/canvas/puppet.ts';
import { oval } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { WHITE } from '../../../../draw/palette.ts';
import type { WeaponId } from '../../rules/weapons.ts';
import { type Brush, cel, span, swing } from './brush.ts';
import { ARMOUR, FIRE, GOLD, ICE, type Material, NAVY, OLIVE, STEEL } from './materials.ts';

export interface HeroPose {
  readonly seat: number;
  readonly gun: WeaponId;
  readonly beat: number;
  /** From -1, backing off, to 1, at full tilt. */
  readonly lean: number;
  /** From 1 as a shot leaves, down to 0. */
  readonly recoil: number;
}

interface Outfit {
  readonly suit: Material;
  readonly trim: Material;
  readonly scarf: Material;
  readonly crests: readonly string[];
}

const FIRST: Outfit = {
  suit: NAVY,
  trim: ICE,
  scarf: GOLD,
  crests: ['M-8-57L-20-68L6-64Q14-63 18-58Q4-61-8-57z'],
};
const SECOND: Outfit = {
  suit: [0x5fc9a0, 0x1f7a66, 0x124447],
  trim: [0xdcffe9, 0x5be39b, 0x22966e],
  scarf: ARMOUR,
  crests: ['M6-60L4-77L18-57z', 'M-3-42L-27-52L-15-54L-27-68L-12-63L-13-76L2-52z'],
};

/** From the units of the drawing to those of the field. */
const SCALE = 0.8;
/** Drawings to each side of upright. */
const LEANS = 3;
const TILT_RADIANS = 0.24;
const KICK = 7;

function outfitOf(seat: number): Outfit {
  return seat === 0 ? FIRST : SECOND;
}

export function heroPuppet({ seat, gun, beat, lean, recoil }: HeroPose): Puppet {
  const tilt = Math.round(lean * LEANS) / LEANS;
  const jolt = -recoil * KICK;
  const pieces = [
    piece(wakeSprite(seat, tilt, beat), jolt / 3),
    piece(bodySprite(seat, tilt), jolt / 3),
    piece(gunSprite(seat, gun), jolt),
  ];
  return resized(pieces, SCALE);
}

/** At rest, about 110 high and facing right. */
export function heroSprite(seat: number): Sprite {
  return assembled(heroPuppet({ seat, gun: 'blaster', beat: 0, lean: 0, recoil: 0 }));
}

/** The jet and the scarf, which both stream further at speed. */
function wakeSprite(seat: number, tilt: number, beat: number): Sprite {
  return cel(`hero wake ${seat} ${tilt} ${beat}`, span(-122, -72, 6, 92), (brush) =>
    brush.at({ turn: tilt * TILT_RADIANS }, () => {
      brush.flame({ x: -33, y: 21, scale: 1.1 + tilt * 0.25, turn: 0.55 }, FIRE, beat);
      const near = swing(beat) * 6;
      const middle = swing(beat, 1) * 8;
      const tip = swing(beat, 2) * 6;
      const end = -74 - tilt * 8;
      brush.part(
        `M-6-27C-26 ${-38 + near}-44 ${-33 + middle} ${end} ${-42 + tip}l9 11l-15 7` +
          `C-50 ${-19 + middle}-30 ${-25 + near}-6-18z`,
        outfitOf(seat).scarf,
        3,
      );
    }),
  );
}

function bodySprite(seat: number, tilt: number): Sprite {
  const outfit = outfitOf(seat);
  return cel(`hero body ${seat} ${tilt}`, span(-74, -84, 50, 78), (brush) =>
    brush.at({ turn: tilt * TILT_RADIANS }, () => {
      paintJetPack(brush, outfit);
      // The legs trail behind the turn of the body.
      brush.at({ y: 16, turn: tilt * TILT_RADIANS }, () => paintLegs(brush, outfit));
      brush.part('M-12-20Q2-26 17-17L12 18H-13z', outfit.suit);
      brush.part('M-12-20Q4-26 19-16Q20-2 12 5H-11z', ARMOUR);
      brush.part('M-14 11h27v7h-27z', GOLD, 2);
      paintHelmet(brush, outfit);
    }),
  );
}

function paintJetPack(brush: Brush, { trim }: Outfit): void {
  brush.at({ x: -23, turn: 0.42 }, () => {
    brush.part('M-7 14h14l4 11h-22z', STEEL, 2);
    brush.part('M-11-14a11 12 0 0 1 22 0v29h-22z', STEEL);
    brush.part('M-11-6h22v7h-22z', trim, 2);
  });
}

function paintLegs(brush: Brush, { suit, trim }: Outfit): void {
  brush.limb('M-7 2L-13 22L-30 34', suit, 12);
  brush.part('M-26 23l8 11l-13 9v10q-9 2-11-6l-3-11z', ARMOUR);
  brush.limb('M0 1L19 15L7 34', suit, 13);
  brush.part('M3 25l15 7l-6 11l7 8q-5 6-13 1l-11-9z', ARMOUR);
  brush.part(oval(20, 15, 7), trim, 2);
}

function paintHelmet(brush: Brush, { trim, crests }: Outfit): void {
  brush.part('M-14-42C-14-68 28-68 29-42L26-29Q16-20 0-24Q-14-28-14-42z', ARMOUR);
  for (const crest of crests) brush.part(crest, trim, 1);
  brush.part('M5-49L30-47Q32-38 27-32L11-32Q4-36 5-49z', trim, 5);
  brush.line('M11-44l9 0.6', WHITE, 2.5);
  brush.part(oval(-4, -39, 5.5), STEEL, 2);
}

const GUNS: Readonly<Record<WeaponId, (brush: Brush, trim: Material) => void>> = {
  blaster(brush, trim) {
    brush.part('M48-7h24v13h-24z', STEEL, 3);
    brush.part('M12-8l8-6h32l8 6v12l-8 6h-22l-2 9h-9l1-10l-8-2z', ARMOUR);
    brush.part('M68-10h8v19h-8z', trim, 2);
    brush.line('M36-7l-2 8M43-7l-2 8M50-7l-2 8', trim[2], 3);
  },
  beam(brush, trim) {
    brush.part('M40-4h36v8h-36z', trim, 2);
    brush.part('M12-8l8-6h46l16 6H48l-5 8l5 7h34l-16 6H30l-2 7h-9l1-11l-8-2z', ARMOUR, 3);
    brush.part(oval(33, -2, 5), trim, 2);
  },
  rockets(brush, trim) {
    brush.part('M66-15q12 1 15 6q-3 5-15 6zM66 0q12 1 15 6q-3 5-15 6z', trim, 2);
    brush.part('M12-12l6-6h48v32H30l-2 6h-9l1-10l-8-2z', OLIVE);
    brush.part('M56-19h10v34h-10z', ARMOUR, 2);
    brush.line('M26-9h22M32-2h16', OLIVE[2], 3);
  },
};

/** With the arm that holds it. It stays level, as the shots do. */
function gunSprite(seat: number, gun: WeaponId): Sprite {
  const { suit, trim } = outfitOf(seat);
  return cel(`hero gun ${seat} ${gun}`, span(-16, -25, 86, 24), (brush) => {
    GUNS[gun](brush, trim);
    brush.limb('M-2-10L3 7L20 9', suit, 10);
    brush.part(oval(22, 9, 6), GOLD, 2);
    brush.part('M-12-9C-13-25 9-25 9-10Q0-3-12-9z', trim, 3);
  });
}
