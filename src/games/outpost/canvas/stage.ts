import type { Frame } from '../../../cartridge/art.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import type { Box, Point, Size } from '../../../engine/geometry.ts';
import type { Timer } from '../../../engine/power-ups.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { OutpostCartridge } from '../cartridge.ts';
import type { Entity, PlayerEntity } from '../rules/entity.ts';
import type { TimerId } from '../rules/power-up-kinds.ts';

export type OutpostFrame = Frame<OutpostCartridge>;

/** All that the parts of the view share while they draw one frame. */
export interface Stage {
  readonly frame: OutpostFrame;
  /** The clock of idle animations, which reduced motion stops. */
  readonly idleSeconds: number;
  /** In the pixels of the world. */
  readonly field: Stamper;
  readonly shown: Box;
  /** For words, in about the page's pixels. It never shakes. */
  readonly glass: Stamper;
  readonly glassSize: Size;
  readonly player: PlayerEntity;
  /** The entities that may be in sight. */
  readonly nearby: readonly Entity[];
  placeOf(entity: Entity, stepsAgo?: number): Point;
  toGlass(place: Point): Point;
}

/** Something that hides what stands behind it. `y` is where it meets the ground. */
export interface Standing {
  readonly y: number;
  draw(): void;
}

const FADING = { ticks: ticksIn(2), share: 0.45, blinkTicks: 20 };

export function timerOf({ timers }: Entity, id: TimerId): Timer<TimerId> | undefined {
  return timers.find((timer) => timer.id === id);
}

/** Whether an effect's mark shows now: it blinks, three times a second, before the effect ends. */
export function isShowing({ frame }: Stage, timer: Timer<TimerId> | undefined): boolean {
  if (!timer) return false;
  const isEnding = timer.ticksLeft < Math.min(FADING.ticks, timer.ticksTotal * FADING.share);
  return !isEnding || frame.reducedMotion || timer.ticksLeft % FADING.blinkTicks < FADING.blinkTicks / 2;
}

export function shifted(place: Point, x: number, y: number): Point {
  return { x: place.x + x, y: place.y + y };
}

/** From -1 to 1 and back, so many times a second. */
export function sway({ idleSeconds }: Stage, hertz: number, phase = 0): number {
  return Math.sin(2 * Math.PI * hertz * idleSeconds + phase);
}
