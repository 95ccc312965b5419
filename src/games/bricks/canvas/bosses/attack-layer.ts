import { idleSeconds, progressOf } from '../../../../draw/canvas/easing.ts';
import { dotSprite, glowSprite } from '../../../../draw/canvas/effect-sprites.ts';
import { TAU } from '../../../../draw/canvas/shapes.ts';
import { type Sprite, turned } from '../../../../draw/canvas/sprite.ts';
import type { Stamper } from '../../../../draw/canvas/stamper.ts';
import { Motion } from '../../../../draw/motion.ts';
import { CORAL } from '../../../../draw/palette.ts';
import { lerp } from '../../../../engine/geometry.ts';
import { CELL_ASPECT } from '../../rules/board.ts';
import { ATTACKS, lingers } from '../../rules/bosses/attack-kinds.ts';
import type { Attack } from '../../rules/bosses/state.ts';
import type { BricksState } from '../../rules/state.ts';
import { COLUMN, ROW, toArt } from '../field.ts';
import type { BricksFrame, Layer } from '../layer.ts';
import { wingFrameAt } from './actors.ts';
import { drawBeam } from './beam.ts';
import { droneSprite, STING } from './sprites/hive.ts';
import { blazeSprite, FLAME_FRAMES, markSprite } from './sprites/marks.ts';
import { SLAG } from './sprites/serpent.ts';

const WAKE = { dots: 4, ticksApart: 4, radius: 8 };
const FAINTEST_MARK = 0.55;
const FLAME_FRAMES_A_SECOND = 8;
const ANGLES = { sting: 72, slag: 16 };
const SLAG_RADIANS_A_SECOND = 5;

/** A boss's shots and beams, and the marks that warn of them. */
export class AttackLayer implements Layer {
  private readonly motion = new Motion(WAKE.dots * WAKE.ticksApart);

  step({ boss }: BricksState): void {
    if (boss) this.motion.record(boss.attacks);
  }

  draw(stamper: Stamper, frame: BricksFrame): void {
    const { boss, paddle, ending } = frame.state;
    if (!boss || ending) return;
    for (const attack of boss.attacks) {
      const mark = toArt({ x: attack.target, y: paddle.y });
      const width = attack.width * COLUMN;
      const nearness = progressOf(attack.ticks, ATTACKS[attack.kind].warnTicks, 0);
      const flames = Math.floor(idleSeconds(frame) * FLAME_FRAMES_A_SECOND) % FLAME_FRAMES;
      if (attack.kind === 'beam') drawBeam(stamper, attack, { x: mark.x, y: mark.y + ROW / 2 });
      else if (attack.ticks > 0) this.drawShot(stamper, frame, attack);
      if (attack.ticks > 0)
        stamper.stamp(markSprite(width), mark, { opacity: lerp(FAINTEST_MARK, 1, nearness) });
      else if (lingers(attack.kind)) stamper.stamp(blazeSprite(width, flames), mark);
    }
  }

  private drawShot(stamper: Stamper, frame: BricksFrame, attack: Attack): void {
    for (let dot = WAKE.dots; dot > 0; dot--) {
      const freshness = 1 - dot / (WAKE.dots + 1);
      const place = toArt(this.motion.placeOf(attack, frame.blend, dot * WAKE.ticksApart));
      stamper.stamp(dotSprite(CORAL, WAKE.radius * freshness), place, { opacity: 0.7 * freshness });
    }
    const place = toArt(this.motion.placeOf(attack, frame.blend));
    stamper.stamp(glowSprite(CORAL, 56, 0.6), place);
    stamper.stamp(shotSprite(frame, attack), place);
  }
}

function shotSprite(frame: BricksFrame, { kind, from, target }: Attack): Sprite {
  const seconds = idleSeconds(frame);
  if (kind === 'drone') return droneSprite(wingFrameAt(seconds), true);
  if (kind === 'slag') return turned(SLAG, (seconds * SLAG_RADIANS_A_SECOND) % TAU, ANGLES.slag);
  return turned(
    STING,
    Math.atan2((frame.state.paddle.y - from.y) * CELL_ASPECT, target - from.x),
    ANGLES.sting,
  );
}
