import { approach, pulse } from '../../../draw/canvas/easing.ts';
import { glowSprite } from '../../../draw/canvas/effect-sprites.ts';
import { GHOST_STYLE } from '../../../draw/canvas/ghost.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { Motion } from '../../../draw/motion.ts';
import { CORAL } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { isActive } from '../../../engine/power-ups.ts';
import { POWER_COLOURS } from '../look.ts';
import { centreOf } from '../rules/board.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { BricksState } from '../rules/state.ts';
import { COLUMN, toArt } from './field.ts';
import { type BricksFrame, idleSeconds, isLit, type Layer } from './layer.ts';
import { ghostPaddleSprite } from './sprites/ghost.ts';
import { CANNON, GRAB_FRAMES, grabSprite, JET, jetOffset, paddleSprite } from './sprites/paddle.ts';

const UNDERGLOW = glowSprite(CORAL, 90, 0.26);
const RATES = { resize: 18, recoil: 14, arrival: 8 };
/** Each width is a sprite, so it changes in steps this fine. */
const WIDTH_STEP = COLUMN / 2;
const RECOIL_DEPTH = 5;
const JET_TOP = 24;
const JET_HERTZ = 2.5;
const GRAB_FRAMES_PER_SECOND = 18;
const BLINKED_OPACITY = 0.3;

export class PaddleLayer implements Layer {
  private readonly motion = new Motion();
  /** The middle of its top edge, in cells. Its corner would jump whenever its width does. */
  private readonly top: Point = { x: 0, y: 0 };
  private columns: number;
  /** 1 as it is struck or fires, and settling to 0. */
  private hullRecoil = 0;
  private cannonRecoil = 0;
  private opacity = 1;

  constructor(state: BricksState) {
    this.columns = state.paddle.width;
    this.step(state, []);
  }

  step({ paddle }: BricksState, events: readonly BricksEvent[]): void {
    for (const event of events) {
      if (event.type === 'paddle-bounce' || event.type === 'bomb-hit') this.hullRecoil = 1;
      if (event.type === 'fire') this.cannonRecoil = 1;
      if (event.type === 'level-start' || (event.type === 'life-lost' && event.cause === 'ball')) {
        this.motion.forget(this.top);
        this.opacity = 0;
      }
    }
    this.top.x = centreOf(paddle).x;
    this.top.y = paddle.y;
    this.motion.record([this.top]);
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    this.advance(frame);
    drawGhost(stamper, frame);
    if (frame.state.ending === 'no-lives') return;
    const width = Math.round((this.columns * COLUMN) / WIDTH_STEP) * WIDTH_STEP;
    const { x, y: restingY } = toArt(this.motion.placeOf(this.top, frame.blend));
    const y = restingY + this.hullRecoil * RECOIL_DEPTH;
    const { opacity } = this;

    stamper.stamp(UNDERGLOW, { x, y: y + JET_TOP }, { opacity });
    const size = 1 - pulse(idleSeconds(frame), JET_HERTZ) / 5;
    for (const side of [-1, 1]) {
      stamper.stamp(JET, { x: x + side * jetOffset(width), y: y + JET_TOP }, { opacity, size });
    }
    this.drawFittings(stamper, frame, { x, y }, width);
    const resizing = (['E', 'S'] as const).find((power) => isLit(frame, power));
    stamper.stamp(paddleSprite(width, resizing && POWER_COLOURS[resizing]), { x, y }, { opacity });
  }

  private advance({ state, elapsed, reducedMotion }: BricksFrame): void {
    this.columns = approach(this.columns, state.paddle.width, RATES.resize, elapsed);
    this.opacity = approach(this.opacity, 1, RATES.arrival, elapsed);
    this.hullRecoil = reducedMotion ? 0 : approach(this.hullRecoil, 0, RATES.recoil, elapsed);
    this.cannonRecoil = reducedMotion ? 0 : approach(this.cannonRecoil, 0, RATES.recoil, elapsed);
  }

  private drawFittings(stamper: Stamper, frame: BricksFrame, top: Point, width: number): void {
    if (isActive(frame.state, 'G')) {
      const ripple = Math.floor(idleSeconds(frame) * GRAB_FRAMES_PER_SECOND) % GRAB_FRAMES;
      stamper.stamp(grabSprite(width, ripple), top, { opacity: isLit(frame, 'G') ? 1 : BLINKED_OPACITY });
    }
    if (isActive(frame.state, 'L')) {
      const opacity = isLit(frame, 'L') ? 1 : BLINKED_OPACITY;
      const y = top.y + this.cannonRecoil * RECOIL_DEPTH;
      for (const side of [-1, 1])
        stamper.stamp(CANNON, { x: top.x + (side * (width - COLUMN)) / 2, y }, { opacity });
    }
  }
}

function drawGhost(stamper: Stamper, { ghost, state: { config, paddle } }: BricksFrame): void {
  if (!ghost) return;
  const sprite = ghostPaddleSprite(config.medium_paddle_size * COLUMN);
  stamper.stamp(sprite, toArt({ x: ghost.x, y: paddle.y }), GHOST_STYLE);
}
