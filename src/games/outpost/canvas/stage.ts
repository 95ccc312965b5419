import type { Frame } from '../../../cartridge/art.ts';
import type { Layers, Standing } from '../../../draw/canvas/layers.ts';
import type { PixelEffects } from '../../../draw/canvas/pixel-effects.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { Timer } from '../../../engine/power-ups.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { OutpostCartridge } from '../cartridge.ts';
import type { Entity, PlayerEntity } from '../rules/entity.ts';
import type { TimerId } from '../rules/power-up-kinds.ts';

export type OutpostFrame = Frame<OutpostCartridge>;

/** All that the parts of the view share while they draw one frame. */
export interface Stage extends Layers {
  readonly frame: OutpostFrame;
  readonly player: PlayerEntity;
  /** The entities that may be in sight. */
  readonly nearby: readonly Entity[];
  placeOf(entity: Entity, stepsAgo?: number): Point;
}

export interface Actor extends Standing {
  /** If it is an alien, which no word may hide. */
  readonly alien?: Entity;
}

export type Effects = PixelEffects<Stage>;

const FADING = { ticks: ticksIn(2), share: 0.45, blinkTicks: 20 };

/** The crew is aboard the ship as it leaves, and gone with the last life. */
export function isCrewOut({ frame, player }: Stage): boolean {
  return frame.state.phase !== 'leaving' && player.player.lives > 0;
}

/** Whether an effect's mark shows now: it blinks, three times a second, before the effect ends. */
export function isShowing({ frame }: Stage, timer: Timer<TimerId> | undefined): boolean {
  if (!timer) return false;
  const isEnding = timer.ticksLeft < Math.min(FADING.ticks, timer.ticksTotal * FADING.share);
  return !isEnding || frame.reducedMotion || timer.ticksLeft % FADING.blinkTicks < FADING.blinkTicks / 2;
}
