import { Effects } from '../../../draw/canvas/effects.ts';
import { Flash } from '../../../draw/canvas/flash.ts';
import type { Shake } from '../../../draw/canvas/shake.ts';
import { oval } from '../../../draw/canvas/shapes.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { css } from '../../../draw/colour.ts';
import { AMBER, WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { LastStandEvent } from '../rules/events.ts';
import { FIELD } from '../rules/field.ts';
import type { LastStandState } from '../rules/state.ts';
import type { LastStandFrame, Layer, Panes } from './layer.ts';
import { reactToBoss, showThroes } from './reactions/boss.ts';
import { reactToHeroes } from './reactions/heroes.ts';
import type { Props } from './reactions/reaction.ts';
import { reactToRobots } from './reactions/robots.ts';

const ALARM = { colour: 0xff2a4a, opacity: 0.25, seconds: 0.5 };
const GLARE = { opacity: 0.7, seconds: 0.25 };
const RIPPLE = { seconds: 0.7, width: 56 };

/** Answers each event with fire, debris, numbers and shake. */
export class EffectsLayer implements Layer {
  private readonly effects = new Effects();
  private readonly alarm = new Flash(ALARM.seconds);
  private readonly glare = new Flash(GLARE.seconds);
  private ripple: (Point & { age: number }) | undefined;

  constructor(private readonly shake: Shake) {}

  step(state: LastStandState, events: readonly LastStandEvent[]): void {
    const { effects, shake, alarm, glare } = this;
    const ripple = ({ x, y }: Point): void => {
      this.ripple = { x, y, age: 0 };
    };
    const props: Props = { state, effects, shake, alarm, glare, ripple };
    for (const event of events) {
      reactToHeroes(props, event);
      reactToRobots(props, event);
      reactToBoss(props, event);
    }
    if (state.boss) showThroes(props, state.boss);
  }

  draw({ field: { stamper } }: Panes, frame: LastStandFrame): void {
    for (const ageing of [this.effects, this.alarm, this.glare]) ageing.advance(frame.elapsed);
    stamper.wash(ALARM.colour, ALARM.opacity * this.alarm.brightness(frame));
    stamper.wash(WHITE, GLARE.opacity * this.glare.brightness(frame));
    this.drawRipple(stamper, frame);
    this.effects.draw(stamper, frame);
  }

  /** It outgrows the picture, and so cannot be a sprite. */
  private drawRipple(stamper: Stamper, { elapsed, reducedMotion }: LastStandFrame): void {
    if (!this.ripple) return;
    this.ripple.age += elapsed;
    const { x, y, age } = this.ripple;
    const progress = age / RIPPLE.seconds;
    if (progress >= 1 || reducedMotion) return;
    const radius = progress * FIELD.width;
    stamper.paint((painter) => {
      painter.stroke(oval(x, y, radius), css(AMBER, 0.55 * (1 - progress)), RIPPLE.width);
      painter.stroke(oval(x, y, radius + RIPPLE.width / 2), css(WHITE, 1 - progress), RIPPLE.width / 4);
    });
  }
}
