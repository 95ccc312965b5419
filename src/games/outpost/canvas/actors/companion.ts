import { type Standing, shifted, sway } from '../../../../draw/canvas/layers.ts';
import { shadowSprite, speckSprite } from '../../../../draw/canvas/pixel-marks.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { brushSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import { css } from '../../../../draw/colour.ts';
import type { Grid } from '../../../../draw/letter-grid.ts';
import { frameAt } from '../../../../draw/reel.ts';
import type { Companion } from '../../rules/components.ts';
import type { Entity } from '../../rules/entity.ts';
import { isSolid, tileAt } from '../../rules/terrain/terrain.ts';
import { COMPANION as TUNING } from '../../rules/tuning.ts';
import { dressed } from '../sprites/coats.ts';
import { COMPANION } from '../sprites/crew.ts';
import { ICONS } from '../sprites/icons.ts';
import { barSprite, haloSprite } from '../sprites/marks.ts';
import type { Stage } from '../stage.ts';

/** In pixels over the ground. */
const HEIGHT = { hovering: 9, carrying: 20 };
const FOOT = 6;
const BLINK = { everySeconds: 3.4, seconds: 0.15 };
const WAKE = { stepsAgo: [5, 8, 11], sprite: speckSprite(PIXEL.c, 1) };

const TRACTOR_BEAM = brushSprite('tractor beam', { x: -11, y: -2, width: 22, height: 22 }, (brush) => {
  for (let row = 0; row < HEIGHT.carrying; row++) {
    const half = 3 + Math.round(row * 0.36);
    brush.rect(-half, row - 2, 2 * half, 1, css(PIXEL.c, row % 4 === 3 ? 0.6 : 0.32));
  }
});

function poseOf({ task, carrying }: Companion, seconds: number): Grid {
  if (carrying) return COMPANION.carry;
  if (task === 'working') return frameAt(COMPANION.work, seconds * 6);
  const isBlinking = seconds % BLINK.everySeconds > BLINK.everySeconds - BLINK.seconds;
  return isBlinking ? COMPANION.blink : frameAt(COMPANION.hover, seconds * 3);
}

export function standCompanion(stage: Stage, entity: Entity, companion: Companion): Standing {
  const { field } = stage;
  const { carrying, task, workTicks, pilotTicks, zapCooldown } = companion;
  const ground = shifted(stage.placeOf(entity), 0, FOOT);
  const height = (carrying ? HEIGHT.carrying : HEIGHT.hovering) + sway(stage, 0.7) * 1.5;
  const place = shifted(ground, 0, -height);
  if (pilotTicks > 0) field.stamp(haloSprite(PIXEL.c), ground);
  field.stamp(shadowSprite(10), ground);
  return {
    // No rock or roof may hide it as it flies over them.
    y: isSolid(tileAt(stage.frame.state.terrain, entity.position))
      ? Number.POSITIVE_INFINITY
      : ground.y + HEIGHT.hovering,
    draw() {
      for (const stepsAgo of WAKE.stepsAgo) {
        field.stamp(WAKE.sprite, shifted(stage.placeOf(entity, stepsAgo), 0, FOOT - height - 4), {
          opacity: 0.7,
        });
      }
      if (carrying) {
        field.stamp(TRACTOR_BEAM, place);
        field.stamp(dressed(ICONS[carrying]), shifted(place, 0, HEIGHT.carrying - 4));
      }
      field.stamp(dressed(poseOf(companion, stage.idleSeconds)), place);
      const overhead = shifted(place, 0, -17);
      if (task === 'working') field.stamp(barSprite(workTicks / TUNING.workTicks, PIXEL.e), overhead);
      else if (zapCooldown > 0)
        field.stamp(barSprite(1 - zapCooldown / TUNING.zapCooldownTicks, PIXEL.c), overhead);
    },
  };
}
