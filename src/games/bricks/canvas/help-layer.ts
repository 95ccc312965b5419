import { easeOut, idleSeconds, progressOf, pulse } from '../../../draw/canvas/easing.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { GREEN } from '../../../draw/palette.ts';
import { lerp } from '../../../engine/geometry.ts';
import { centreOf, floorRow, WALL_THICKNESS } from '../rules/board.ts';
import type { Mark } from '../rules/state.ts';
import { COLUMN, toArt } from './field.ts';
import { type BricksFrame, type Layer, opacityOf } from './layer.ts';
import { sightsSprite, THUNDERCLOUD } from './sprites/lightning.ts';
import { plateSprite } from './sprites/signs.ts';
import { floorSprite } from './sprites/spells.ts';

/** They close in over this share of the warning. */
const SIGHTS = { widest: 2.2, closing: 0.5 };
const MOVE_ON = { plate: plateSprite('You may move on', GREEN, 'onward'), hertz: 0.6, dimming: 0.25 };

/** What the court does for the player: the Floor, lightning for the last bricks, and the way out of a level. */
export class HelpLayer implements Layer {
  step(): void {}

  draw(stamper: Stamper, frame: BricksFrame): void {
    const { config, mark, canMoveOn, phase, ending } = frame.state;
    const floor = floorSprite((config.width - 2 * WALL_THICKNESS) * COLUMN);
    stamper.stamp(floor, toArt({ x: WALL_THICKNESS, y: floorRow(config) }), {
      opacity: opacityOf(frame, 'floor'),
    });
    if (phase === 'cleared' || ending) return;
    if (canMoveOn) {
      const opacity = 1 - MOVE_ON.dimming * pulse(idleSeconds(frame), MOVE_ON.hertz);
      stamper.stamp(MOVE_ON.plate, toArt({ x: config.width / 2, y: WALL_THICKNESS / 2 }), { opacity });
    }
    if (mark) drawMark(stamper, frame, mark);
  }
}

function drawMark(stamper: Stamper, { reducedMotion }: BricksFrame, mark: Mark): void {
  const closed = easeOut(progressOf(1 - mark.ticksLeft / mark.ticksTotal, 0, SIGHTS.closing));
  const centre = centreOf(mark);
  const size = reducedMotion ? 1 : lerp(SIGHTS.widest, 1, closed);
  stamper.stamp(THUNDERCLOUD, toArt({ x: centre.x, y: WALL_THICKNESS }), { opacity: closed });
  stamper.stamp(sightsSprite(mark.width * COLUMN), toArt(centre), { size, opacity: closed });
}
