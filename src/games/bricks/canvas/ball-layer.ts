import { idleSeconds } from '../../../draw/canvas/easing.ts';
import { dotSprite } from '../../../draw/canvas/effect-sprites.ts';
import { turned } from '../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { drawTrails } from '../../../draw/canvas/trail.ts';
import { Motion } from '../../../draw/motion.ts';
import { AMBER } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { Ball, BricksState } from '../rules/state.ts';
import { toArt } from './field.ts';
import { type BricksFrame, isCrowded, isLit, type Layer } from './layer.ts';
import { ballLook, CHAOS_SPARKS, PACES, TEMPERS } from './sprites/ball.ts';

const TRAIL_TICKS = 14;
/** In a crowd, trails are short and plain. */
const CROWD = { trailTicks: 6, ribbons: 1 };
const CHAOS = { radiansPerSecond: 6, angles: 24 };
const AIM = { dot: dotSprite(AMBER, 2.6), dots: 6, gap: 17, dotsPerSecond: 2 };

export class BallLayer implements Layer {
  private readonly motion = new Motion();
  /** Apart from `motion`, so that being carried by the paddle leaves no trail. */
  private readonly flights = new Motion(TRAIL_TICKS);

  step({ balls }: BricksState, events: readonly BricksEvent[]): void {
    const landings = events.filter((event) => event.type === 'ball-thrown');
    for (const ball of balls) {
      const wasThrown = landings.some(({ x }) => Math.abs(x - ball.x) < 1);
      if (wasThrown) this.motion.forget(ball);
      if (wasThrown || ball.grip !== null) this.flights.forget(ball);
    }
    this.motion.record(balls);
    this.flights.record(balls);
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    const { state, blend } = frame;
    if (state.ending) return;
    const { sprite, ribbons } = ballLook(
      TEMPERS.find((power) => isLit(frame, power)),
      PACES.find((power) => isLit(frame, power)),
    );
    const wheeling = idleSeconds(frame) * CHAOS.radiansPerSecond;
    const sparks = isLit(frame, 'chaos') ? turned(CHAOS_SPARKS, wheeling, CHAOS.angles) : undefined;
    const ticks = isCrowded(state) ? CROWD.trailTicks : TRAIL_TICKS;
    const trails = state.balls.map((ball) => this.flights.trailOf(ball, blend, ticks).map(toArt));
    stamper.paint((painter) =>
      drawTrails(painter, trails, isCrowded(state) ? ribbons.slice(0, CROWD.ribbons) : ribbons),
    );
    for (const ball of state.balls) {
      const place = toArt(this.motion.placeOf(ball, blend));
      if (ball.grip !== null) drawAim(stamper, frame, ball, place);
      if (sparks) stamper.stamp(sparks, place);
      stamper.stamp(sprite, place);
    }
  }
}

/** Dots that run the way a held ball will leave. */
function drawAim(stamper: Stamper, frame: BricksFrame, { dx, dy }: Ball, { x, y }: Point): void {
  const crawl = (idleSeconds(frame) * AIM.dotsPerSecond) % 1;
  for (let dot = 0; dot < AIM.dots; dot++) {
    const distance = (dot + crawl + 0.5) * AIM.gap;
    const opacity = 1 - (dot + crawl) / AIM.dots;
    stamper.stamp(AIM.dot, { x: x + dx * distance, y: y + dy * distance }, { opacity });
  }
}
