import { Effects } from '../../../draw/canvas/effects.ts';
import { Flash } from '../../../draw/canvas/flash.ts';
import type { Shake } from '../../../draw/canvas/shake.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import type { BricksEvent } from '../rules/events.ts';
import type { BricksState } from '../rules/state.ts';
import { reactToFight } from './bosses/reactions.ts';
import type { BricksFrame, Layer } from './layer.ts';
import { showBlasts } from './reactions/blasts.ts';
import { reactToBoss } from './reactions/boss.ts';
import { reactToBricks } from './reactions/bricks.ts';
import { reactToPlayer } from './reactions/player.ts';
import { reactToRun } from './reactions/run.ts';

const ALARM = { colour: 0xff2a4a, opacity: 0.22, seconds: 0.5 };

/** Answers each event with debris, light, numbers and shake. */
export class EffectsLayer implements Layer {
  private readonly effects = new Effects();
  private readonly alarm = new Flash(ALARM.seconds);

  constructor(private readonly shake: Shake) {}

  step(state: BricksState, events: readonly BricksEvent[]): void {
    const props = { state, effects: this.effects, shake: this.shake, alarm: this.alarm };
    for (const event of events) {
      reactToPlayer(props, event);
      reactToBricks(props, event);
      reactToBoss(props, event);
      reactToFight(props, event);
      reactToRun(props, event);
    }
    showBlasts(props, events);
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    this.effects.advance(frame.elapsed);
    this.alarm.advance(frame.elapsed);
    stamper.wash(ALARM.colour, ALARM.opacity * this.alarm.brightness(frame));
    this.effects.draw(stamper, frame);
  }
}
