// What both views and the readouts agree on: colours, and the names of figures and sceneries.

import type { Figure } from '../../cartridge/picture.ts';
import type { Colour } from '../../draw/colour.ts';
import { AMBER, BLUE, CORAL, CYAN, GREEN, ORANGE, VIOLET } from '../../draw/palette.ts';
import { isKindIn, kindsIn } from '../../engine/kinds.ts';
import { BOSSES, type BossKind } from './rules/boss-kinds.ts';
import { PICKUPS, type PickupKind } from './rules/pickup-kinds.ts';
import { ROBOTS, type RobotKind } from './rules/robot-kinds.ts';
import { STAGES } from './rules/stages.ts';
import type { LastStandState } from './rules/state.ts';

/** By player. */
export const HERO_COLOURS: readonly [Colour, Colour] = [CYAN, GREEN];

export const PICKUP_COLOURS: Readonly<Record<PickupKind, Colour>> = {
  blaster: AMBER,
  beam: CYAN,
  rockets: GREEN,
  shield: BLUE,
  bomb: ORANGE,
  life: CORAL,
  piercing: CYAN,
};

export const SAFETY_COLOUR = VIOLET;

/** Robots and bosses go by their kinds. */
export type Subject =
  | { readonly type: 'hero'; readonly player: number }
  | { readonly type: 'robot'; readonly kind: RobotKind }
  | { readonly type: 'boss'; readonly kind: BossKind }
  | { readonly type: 'pickup'; readonly kind: PickupKind }
  | { readonly type: 'shot' };

export const SHOT_FIGURE: Figure = 'shot';

export function heroFigure(player: number): Figure {
  return `hero-${player + 1}`;
}

export function pickupFigure(kind: PickupKind): Figure {
  return `pickup-${kind}`;
}

/** What a figure shows, if it is one of this game's. */
export function subjectOf(figure: Figure): Subject | undefined {
  if (figure === SHOT_FIGURE) return { type: 'shot' };
  if (isKindIn(ROBOTS, figure)) return { type: 'robot', kind: figure };
  if (isKindIn(BOSSES, figure)) return { type: 'boss', kind: figure };
  const pickup = kindsIn(PICKUPS).find((kind) => pickupFigure(kind) === figure);
  if (pickup) return { type: 'pickup', kind: pickup };
  const player = HERO_COLOURS.findIndex((_, seat) => heroFigure(seat) === figure);
  return player < 0 ? undefined : { type: 'hero', player };
}

const CLASSIC_LEVELS_PER_SCENERY = 4;

/** From 0. Classic has no stages and no end, so it tours their sceneries round and round. */
export function stageIndexOf({ mode, level }: LastStandState): number {
  if (mode !== 'classic') return level - 1;
  return Math.floor((level - 1) / CLASSIC_LEVELS_PER_SCENERY) % STAGES.length;
}

export function sceneryOf(stageIndex: number): string {
  return `stage-${stageIndex + 1}`;
}

/** A stored picture may name a scenery from another release. */
export function stageIndexNamed(scenery: string): number {
  return Math.max(
    0,
    STAGES.findIndex((_, index) => sceneryOf(index) === scenery),
  );
}

/** In the units of the field: nearer to the first hero than this, a ghost goes unnamed. */
export const GHOST_NAME_GAP = 130;
