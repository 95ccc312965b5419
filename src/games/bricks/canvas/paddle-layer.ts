import { approach, idleSeconds, progressOf, pulse } from '../../../draw/canvas/easing.ts';
import { glowSprite } from '../../../draw/canvas/effect-sprites.ts';
import { GHOST_STYLE } from '../../../draw/canvas/ghost.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { Motion } from '../../../draw/motion.ts';
import { CORAL } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { POWER_COLOURS } from '../look.ts';
import { centreOf } from '../rules/board.ts';
import type { BricksEvent } from '../rules/events.ts';
import { GHOST_FADE_TICKS } from '../rules/paddle.ts';
import type { BricksState } from '../rules/state.ts';
import { COLUMN, toArt } from './field.ts';
import { drawFittingsBehind, drawFittingsInFront } from './fittings.ts';
import { type BricksFrame, isLit, type Layer } from './layer.ts';
import { ghostPaddleSprite } from './sprites/ghost.ts';
import { JET, jetOffset, paddleSprite } from './sprites/paddle.ts';

const UNDERGLOW = glowSprite(CORAL, 90, 0.26);
const RATES = { resize: 18, recoil: 14, arrival: 8 };
/** Each width is a sprite, so it changes in steps this fine. */
const WIDTH_STEP = COLUMN / 2;
const RECOIL_DEPTH = 5;
const JET_TOP = 24;
const JET_HERTZ = 2.5;
/** The lamp along the hull takes the colour of the first of these that is in force. */
const LAMP_POWERS = ['E', 'S', 'gold'] as const;
/** How solid a Ghost Paddle looks as it moves, and how long it stays so, as a share of its time to fade. */
const GHOSTLY = { opacity: 0.75, holding: 0.3 };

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
      if (event.type === 'level-start' || (event.type === 'life-lost' && event.cause !== 'bomb')) {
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
    const opacity = this.opacity * solidityOf(frame.state);
    const hull = { x, y, width, opacity, cannonDip: this.cannonRecoil * RECOIL_DEPTH };

    stamper.stamp(UNDERGLOW, { x, y: y + JET_TOP }, { opacity });
    const size = 1 - pulse(idleSeconds(frame), JET_HERTZ) / 5;
    for (const side of [-1, 1]) {
      stamper.stamp(JET, { x: x + side * jetOffset(width), y: y + JET_TOP }, { opacity, size });
    }
    drawFittingsBehind(stamper, frame, hull);
    const lamp = LAMP_POWERS.find((power) => isLit(frame, power));
    stamper.stamp(paddleSprite(width, lamp && POWER_COLOURS[lamp]), hull, { opacity });
    drawFittingsInFront(stamper, frame, hull);
  }

  private advance({ state, elapsed, reducedMotion }: BricksFrame): void {
    this.columns = approach(this.columns, state.paddle.width, RATES.resize, elapsed);
    this.opacity = approach(this.opacity, 1, RATES.arrival, elapsed);
    this.hullRecoil = reducedMotion ? 0 : approach(this.hullRecoil, 0, RATES.recoil, elapsed);
    this.cannonRecoil = reducedMotion ? 0 : approach(this.cannonRecoil, 0, RATES.recoil, elapsed);
  }
}

function solidityOf({ active, stillTicks }: BricksState): number {
  if (!active.ghost) return 1;
  return GHOSTLY.opacity * progressOf(stillTicks / GHOST_FADE_TICKS, 1, GHOSTLY.holding);
}

function drawGhost(stamper: Stamper, { ghost, state: { config, paddle } }: BricksFrame): void {
  if (!ghost) return;
  const sprite = ghostPaddleSprite(config.medium_paddle_size * COLUMN);
  stamper.stamp(sprite, toArt({ x: ghost.x, y: paddle.y }), GHOST_STYLE);
}
