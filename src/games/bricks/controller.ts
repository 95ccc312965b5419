import type { Attendant, Controller } from '../../cartridge/cartridge.ts';
import type { Action, Controls } from '../../cartridge/controls.ts';
import type { Hud } from '../../cartridge/hud.ts';
import { ticksIn } from '../../engine/time.ts';
import { hudOf } from './hud.ts';
import type { BricksTypes } from './rules/game.ts';
import type { BricksInput } from './rules/input.ts';
import type { BricksState } from './rules/state.ts';
import { PaddleSteering } from './steering.ts';

export const ACTIONS: readonly Action[] = [
  { id: 'left', label: 'Move left', keys: ['KeyA', 'ArrowLeft'], pad: 'left', hint: 'Move', latch: 'move' },
  {
    id: 'right',
    label: 'Move right',
    keys: ['KeyD', 'ArrowRight'],
    pad: 'right',
    hint: 'Move',
    latch: 'move',
  },
  { id: 'stop', label: 'Stop the paddle', keys: ['ArrowDown'], hint: 'Stop', stops: ['move'] },
  { id: 'launch', label: 'Launch the ball', keys: ['Space'], pad: 'south', hint: 'Launch' },
  { id: 'fire', label: 'Fire lasers', keys: ['ArrowUp', 'KeyW'], pad: 'west', hint: 'Fire', latch: 'fire' },
  { id: 'skip', label: 'Skip the level', keys: ['KeyS'], pad: 'north', hint: 'Skip' },
];

/** How long the second press is waited for, which confirms a run's first skip. */
const CONFIRM_TICKS = ticksIn(3);

export class BricksController implements Controller<BricksTypes & { scene: undefined }> {
  readonly scene = undefined;
  private readonly steering = new PaddleSteering();
  private confirmTicks = 0;

  constructor(private readonly attendant: Pick<Attendant, 'device'>) {}

  poll(state: BricksState, controls: Controls): readonly BricksInput[] {
    const { pointer } = controls;
    const isPressed = pointer?.pressed ?? false;
    // A finger that lands may only mean to slide, so it launches by a tap.
    const isClicked = isPressed && !pointer?.finger;
    const isFiring = controls.hold('fire') !== 'up' || isPressed || (pointer?.down ?? false);
    const input = {
      ...this.steering.poll(state, controls),
      launch: Number(controls.pressed('launch') || isClicked),
      fire: Number(isFiring),
      skip: Number(this.skips(state, controls)),
    };
    return [input];
  }

  hud(state: BricksState): Hud {
    return hudOf(state, this.confirmTicks > 0, this.attendant.device);
  }

  private skips({ hasSkipped, canMoveOn, feed }: BricksState, controls: Controls): boolean {
    if (this.confirmTicks > 0) this.confirmTicks -= 1;
    // Endless has no level to skip.
    if (!controls.pressed('skip') || feed) return false;
    const isConfirmed = hasSkipped || canMoveOn || this.confirmTicks > 0;
    this.confirmTicks = isConfirmed ? 0 : CONFIRM_TICKS;
    return isConfirmed;
  }
}
