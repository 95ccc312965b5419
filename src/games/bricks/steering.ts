import type { Controls } from '../../cartridge/controls.ts';
import { clamp } from '../../engine/geometry.ts';
import { WALL_THICKNESS } from './rules/board.ts';
import { type BricksInput, FULL_MOVE, POINTER_STEPS_PER_COLUMN } from './rules/input.ts';
import { TAP_TICKS } from './rules/paddle.ts';
import type { BricksState, Phase } from './rules/state.ts';
import { Slide } from './slide.ts';

type Side = 'left' | 'right';

const SIDES: readonly Side[] = ['left', 'right'];
const SIGNS: Readonly<Record<Side, number>> = { left: -1, right: 1 };
/** A latched paddle is slow enough to be stopped where the player wants it. */
const GLIDE_MOVE = 3;

/** Turns keys, stick and pointer into the paddle's motion. Whichever was used last steers. */
export class PaddleSteering {
  private readonly slide = new Slide();
  private followsPointer = false;
  private lastPressed: Side = 'left';
  /** What is left of the step that every press makes, however short. */
  private tapTicks = 0;
  private lastPhase: Phase = 'serving';

  poll(state: BricksState, controls: Controls): Pick<BricksInput, 'move' | 'aim' | 'x'> {
    const { pointer } = controls;
    const stick = controls.stick();
    const pressed = SIDES.findLast((side) => controls.pressed(side));
    if (pressed || stick.x !== 0) this.followsPointer = false;
    else if (pointer?.moved || pointer?.pressed) this.followsPointer = true;
    if (pressed) {
      this.lastPressed = pressed;
      this.tapTicks = TAP_TICKS;
    } else {
      this.endGlides(state, controls);
    }
    this.lastPhase = state.phase;

    if (this.followsPointer && pointer) {
      const column = this.slide.follow(state, pointer) ?? pointer.x;
      const x = Math.round(clamp(column, 0, state.config.width) * POINTER_STEPS_PER_COLUMN);
      return { move: 0, aim: 1, x };
    }
    if (stick.x === 0) return { move: this.keyMove(controls), aim: 0, x: 0 };
    // The stick presses the directions too, but its tilt says more.
    this.tapTicks = 0;
    return { move: Math.round(stick.x * FULL_MOVE), aim: 0, x: 0 };
  }

  /** A glide ends at a wall, when the pointer takes over, and when the paddle is recentred for a new ball. */
  private endGlides({ paddle, config, phase }: BricksState, controls: Controls): void {
    const endsBoth = this.followsPointer || (phase === 'serving' && this.lastPhase !== 'serving');
    if (endsBoth || paddle.x <= WALL_THICKNESS) controls.unlatch('left');
    if (endsBoth || paddle.x + paddle.width >= config.width - WALL_THICKNESS) controls.unlatch('right');
  }

  private keyMove(controls: Controls): number {
    if (this.tapTicks > 0) {
      this.tapTicks -= 1;
      return SIGNS[this.lastPressed] * FULL_MOVE;
    }
    // With both keys down, the later press wins.
    const side = [this.lastPressed, ...SIDES].find((each) => controls.hold(each) !== 'up');
    if (!side) return 0;
    return SIGNS[side] * (controls.hold(side) === 'down' ? FULL_MOVE : GLIDE_MOVE);
  }
}
