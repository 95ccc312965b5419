import { easeOut, idleSeconds, progressOf } from '../../../../draw/canvas/easing.ts';
import { Flash } from '../../../../draw/canvas/flash.ts';
import { TAU } from '../../../../draw/canvas/shapes.ts';
import { scaled } from '../../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../../draw/canvas/stamper.ts';
import { Motion } from '../../../../draw/motion.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { ticksIn } from '../../../../engine/time.ts';
import { CELL_ASPECT, centreOf } from '../../rules/board.ts';
import { ENTRANCE_TICKS, scaleOf, weakPartOf } from '../../rules/bosses/parts.ts';
import type { Boss, Part } from '../../rules/bosses/state.ts';
import { BOSSES } from '../../rules/bosses/table.ts';
import type { BricksEvent } from '../../rules/events.ts';
import type { BricksState } from '../../rules/state.ts';
import { COLUMN, fieldOf, ROW, toArt, zoomOf } from '../field.ts';
import type { BricksFrame, Layer } from '../layer.ts';
import { healthBarSprite } from '../sprites/health-bar.ts';
import { drawPose } from './actors.ts';
import { lifeLeftOf } from './death.ts';
import type { Placed } from './pose.ts';
import type { Face, Mood } from './sprites/face.ts';

const SECONDS = { flash: 0.2, gloat: 1.2, blink: 0.14, betweenBlinks: 3.2 };
const GROWING_TICKS = ticksIn(0.3);
/** It looks to the side when what it watches is this many columns off. */
const GLANCE_COLUMNS = 5;
/** How a wounded part trembles, in the units of the art. */
const SHUDDER = { reach: 4, radiansPerSecond: 46 };

/** A boss of the campaign, and its health. */
export class BossLayer implements Layer {
  private readonly motion = new Motion();
  private readonly flash = new Flash(SECONDS.flash);
  private gloatSeconds = 0;
  /** A view that begins after the boss's end shows none of it. */
  private deathAge = Number.POSITIVE_INFINITY;

  step({ boss }: BricksState, events: readonly BricksEvent[]): void {
    if (!boss) return;
    this.motion.record(boss.parts);
    for (const event of events) {
      if (event.type === 'boss-hit') this.flash.trigger();
      if (event.type === 'boss-down') this.deathAge = 0;
      if (event.type === 'life-lost') this.gloatSeconds = SECONDS.gloat;
    }
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    const { boss, config } = frame.state;
    if (!boss) return;
    this.flash.advance(frame.elapsed);
    this.gloatSeconds -= frame.elapsed;
    this.deathAge += frame.elapsed;
    const scale = scaleOf(config);
    const onBoard = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale });
    const standing = boss.parts.filter((part) => boss.health > 0 || this.deathAge < lifeLeftOf(boss, part));
    // It comes in from under the top wall.
    stamper.within({ ...fieldOf(config), y: ROW }, () =>
      drawPose({
        parts: standing.map((part) => this.place(frame, boss, part)),
        face: this.faceOf(frame, boss),
        seconds: idleSeconds(frame),
        flash: this.flash.brightness(frame),
        stamp: (sprite, place, style) => stamper.stamp(scaled(sprite, scale), onBoard(place), style),
        leaning: (pivot, radians, draw) => stamper.leaning(onBoard(pivot), radians, draw),
      }),
    );
    if (!frame.isPreview) drawHealth(stamper, frame.state, boss);
  }

  private place(frame: BricksFrame, boss: Boss, part: Part): Placed {
    const scale = scaleOf(frame.state.config);
    const { x, y } = toArt(this.motion.placeOf(part, frame.blend));
    const isHurt = part.role === 'weak' && boss.flinchTicks > 0 && !frame.state.ending;
    const shudder = isHurt ? SHUDDER.reach * Math.sin(idleSeconds(frame) * SHUDDER.radiansPerSecond) : 0;
    const isGrowing = boss.health > 0 && !frame.reducedMotion;
    return {
      part,
      x: x / scale + shudder,
      y: y / scale,
      radius: (part.radius * COLUMN) / scale,
      heading: Math.atan2(part.vy * CELL_ASPECT, part.vx) + TAU,
      growth: isGrowing ? easeOut(progressOf(part.age, 0, GROWING_TICKS)) : 1,
    };
  }

  private faceOf(frame: BricksFrame, boss: Boss): Face {
    const { balls, paddle } = frame.state;
    const watched = boss.attacks[0]?.target ?? balls[0]?.x ?? centreOf(paddle).x;
    const gaze = Math.sign(Math.trunc((watched - weakPartOf(boss).x) / GLANCE_COLUMNS));
    return { mood: this.moodOf(frame, boss), gaze, wear: boss.phase };
  }

  private moodOf(frame: BricksFrame, boss: Boss): Mood {
    if (boss.health === 0 || boss.flinchTicks > 0) return 'hurt';
    if (frame.state.outcome === 'lost' || this.gloatSeconds > 0 || boss.ticks < ENTRANCE_TICKS)
      return 'gloating';
    if (boss.attacks.length > 0) return 'attacking';
    const isBlinking = idleSeconds(frame) % SECONDS.betweenBlinks > SECONDS.betweenBlinks - SECONDS.blink;
    return isBlinking ? 'blinking' : 'proud';
  }
}

/** The bar fills as the boss comes in. */
function drawHealth(stamper: Stamper, { config }: BricksState, boss: Boss): void {
  const field = fieldOf(config);
  const bar = healthBarSprite({
    name: BOSSES[boss.id].name,
    left: Math.ceil(boss.health * progressOf(boss.ticks, 0, ENTRANCE_TICKS)),
    most: boss.maxHealth,
    isFreshlyHit: boss.health > 0 && boss.flinchTicks > 0,
    shields: [],
  });
  stamper.stamp(scaled(bar, zoomOf(field)), { x: field.width / 2, y: 0 });
}
