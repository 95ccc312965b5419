// What each power does to the paddle's look.
import type { Moment } from '../../../draw/cells/animation.ts';
import type { Colour } from '../../../draw/colour.ts';
import { CORAL, MUTED, TEXT } from '../../../draw/palette.ts';
import { POWER_COLOURS } from '../look.ts';
import { isPaddleGone } from '../rules/paddle.ts';
import type { BricksState, TimedPowerId } from '../rules/state.ts';
import { isShowing } from './showing.ts';

interface Marks {
  readonly left: string;
  readonly right: string;
  readonly ink: Colour;
}

export interface PaddleLook {
  readonly cap: Colour;
  readonly body: Colour;
  /** The character along its body. */
  readonly stripe: string;
  readonly stripeInk: Colour;
  /** What stands on its two ends. */
  readonly above?: Marks;
  readonly beside?: Marks;
  /** Only its outline is left. */
  readonly isGone?: boolean;
}

export const PLAIN_PADDLE: PaddleLook = { cap: CORAL, body: TEXT, stripe: '━', stripeInk: 0x2589b5 };

/** Where two change the same thing, the later one shows. */
const CHANGES: readonly (readonly [TimedPowerId, Partial<PaddleLook>])[] = [
  ['ghost', { cap: MUTED, body: POWER_COLOURS.ghost, stripe: '╌', stripeInk: 0x4a4478 }],
  ['E', { cap: POWER_COLOURS.E }],
  ['S', { cap: POWER_COLOURS.S }],
  ['G', { body: POWER_COLOURS.G, stripe: '≈', stripeInk: 0x7a4a12 }],
  ['L', { above: { left: '▲', right: '▲', ink: TEXT } }],
  ['magnet-good', { beside: { left: '((', right: '))', ink: POWER_COLOURS['magnet-good'] } }],
  ['magnet-bad', { beside: { left: '{{', right: '}}', ink: POWER_COLOURS['magnet-bad'] } }],
];

const ICE: Partial<PaddleLook> = {
  cap: 0x5aa8f0,
  body: POWER_COLOURS.frozen,
  stripe: '*',
  stripeInk: 0x1c4a9a,
  beside: { left: '*', right: '*', ink: POWER_COLOURS.frozen },
};

export function paddleLook(moment: Moment, state: BricksState): PaddleLook {
  let look: PaddleLook = { ...PLAIN_PADDLE, isGone: isPaddleGone(state) };
  for (const [power, change] of CHANGES) if (isShowing(moment, state, power)) look = { ...look, ...change };
  // Ice is too brief to blink.
  return state.active.frozen ? { ...look, ...ICE } : look;
}
