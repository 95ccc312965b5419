// Puts a costume on the limbs, in every pose.
import { gridOf, overlaid, swapped } from '../../../../draw/canvas/pixel-grid.ts';
import { flipped, type Grid } from '../../../../draw/letter-grid.ts';
import { frameAt, mapReel, type Reel } from '../../../../draw/reel.ts';
import { remembered } from '../../../../draw/remembered.ts';
import { DOWN, LEFT, RIGHT, UP, type Way } from '../../rules/ways.ts';
import type { Costume } from './costume.ts';
import { ARMS, LEGS } from './limbs.ts';

interface Bearing {
  readonly stand: Grid;
  readonly blink: Grid;
  readonly walk: Reel;
  readonly throw: Grid;
  readonly startled: Grid;
}

interface Poses extends Readonly<Record<Way, Bearing>> {
  readonly lecture: Reel;
  readonly cheer: Reel;
  readonly scolded: Grid;
  readonly dazed: Grid;
}

interface Stance {
  readonly eyes?: 'shut';
  readonly mouth?: 'open';
  /** How far the head and the torso sink, in pixels. */
  readonly slump?: number;
  readonly nod?: number;
}

const [FRONT, SIDE, BACK] = [0, 1, 2];
/** Every pose has the same size, with room for a hat and a prop, so that none shifts against another. */
const BLANK = gridOf(26, 20, () => '.');
const COLUMN = { body: 6, arms: 4 };
const ROW = { hat: 2, head: 4, arms: 9, torso: 13, legs: 17 };

function posed(costume: Costume, view: number, arms: Grid, legs: Grid, stance: Stance = {}): Grid {
  const { slump = 0, nod = 0 } = stance;
  const { prop, hat } = costume;
  const isSitting = legs === LEGS.sitting;
  const parts: (readonly [picture: Grid, left: number, top: number])[] = [
    [frameAt(costume.torsos, view), COLUMN.body, ROW.torso + slump],
    [frameAt(costume.heads, view), COLUMN.body, ROW.head + slump + nod],
    [arms, COLUMN.arms, ROW.arms + slump],
  ];
  parts.splice(isSitting ? parts.length : 0, 0, [legs, COLUMN.body, ROW.legs]);
  if (hat) parts.push([hat, COLUMN.body, ROW.hat + slump + nod]);
  if (prop && !isSitting) {
    const row = arms.rows.findIndex((letters) => letters.includes('Z'));
    const column = arms.rows[row]?.indexOf('Z') ?? 0;
    parts.unshift([prop, COLUMN.arms + column, ROW.arms + slump + row + 1 - prop.height]);
  }
  const whole = parts.reduce((under, part) => overlaid(under, ...part), BLANK);
  const face = `Zz ik I${stance.eyes ? 'z' : 'k'} u${stance.mouth ? 'k' : 'R'}`;
  return swapped(swapped(whole, face), costume.colours);
}

/** From the front or from behind. */
function squareOn(costume: Costume, view: number): Bearing {
  const stand = posed(costume, view, ARMS.hanging, LEGS.apart);
  const dipped = posed(costume, view, ARMS.hanging, LEGS.apart, { nod: 1 });
  return {
    stand,
    blink: posed(costume, view, ARMS.hanging, LEGS.apart, { eyes: 'shut' }),
    walk: [
      posed(costume, view, ARMS.rightForward, LEGS.leftDown),
      dipped,
      posed(costume, view, ARMS.leftForward, LEGS.rightDown),
      dipped,
    ],
    throw: posed(costume, view, view === BACK ? ARMS.wagging : ARMS.pointing, LEGS.leftDown),
    startled: posed(costume, view, ARMS.raised, LEGS.apart, { mouth: 'open' }),
  };
}

function sideOn(costume: Costume): Bearing {
  const passing = posed(costume, SIDE, ARMS.atSide, LEGS.passing, { nod: 1 });
  return {
    stand: posed(costume, SIDE, ARMS.atSide, LEGS.together),
    blink: posed(costume, SIDE, ARMS.atSide, LEGS.together, { eyes: 'shut' }),
    walk: [
      posed(costume, SIDE, ARMS.swungForward, LEGS.striding),
      passing,
      posed(costume, SIDE, ARMS.swungBack, LEGS.striding),
      passing,
    ],
    throw: posed(costume, SIDE, ARMS.thrown, LEGS.striding),
    startled: posed(costume, SIDE, ARMS.thrown, LEGS.together, { mouth: 'open' }),
  };
}

function turnedLeft(right: Bearing): Bearing {
  return {
    stand: flipped(right.stand),
    blink: flipped(right.blink),
    walk: mapReel(right.walk, flipped),
    throw: flipped(right.throw),
    startled: flipped(right.startled),
  };
}

export const posesOf = remembered((costume: Costume): Poses => {
  const right = sideOn(costume);
  const facingUs = (arms: Grid, stance: Stance): Grid => posed(costume, FRONT, arms, LEGS.apart, stance);
  return {
    [UP]: squareOn(costume, BACK),
    [RIGHT]: right,
    [DOWN]: squareOn(costume, FRONT),
    [LEFT]: turnedLeft(right),
    lecture: [facingUs(ARMS.wagging, { mouth: 'open' }), facingUs(ARMS.pointing, { nod: 1 })],
    cheer: [facingUs(ARMS.raised, { mouth: 'open', eyes: 'shut' }), facingUs(ARMS.wagging, { nod: 1 })],
    scolded: facingUs(ARMS.hanging, { eyes: 'shut', nod: 1 }),
    dazed: posed(costume, FRONT, ARMS.hanging, LEGS.sitting, { eyes: 'shut', mouth: 'open', slump: 2 }),
  };
});
