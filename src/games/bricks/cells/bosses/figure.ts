// A boss on the screen. So large a figure costs many bytes to move, so it moves in strides.
import { ticksIn } from '../../../../engine/time.ts';
import type { Boss, Part } from '../../rules/bosses/state.ts';
import { BOSSES, phaseHealthsOf } from '../../rules/bosses/table.ts';
import { drawHealthBar } from '../health-bar.ts';
import type { Scene } from '../scene.ts';
import type { Mood } from '../ufo.ts';
import { drawParts } from './parts.ts';

const STRIDE_TICKS = ticksIn(0.125);
/** The end of a flinch looks calm again, so that a wound is one flash. */
const RECOVERING_TICKS = ticksIn(0.4);

export class BossFigure {
  /** Where each part will be halfway through this stride, so that none is drawn far from its true place. */
  private readonly poses = new WeakMap<Part, Part>();

  step({ parts, ticks }: Boss): void {
    if (ticks % STRIDE_TICKS !== 0) return;
    for (const part of parts) {
      const ahead = { x: part.x + (part.vx * STRIDE_TICKS) / 2, y: part.y + (part.vy * STRIDE_TICKS) / 2 };
      this.poses.set(part, { ...part, ...ahead });
    }
  }

  draw(scene: Scene, boss: Boss): void {
    if (boss.health === 0) return;
    const posed = boss.parts.map((part) => ({ ...(this.poses.get(part) ?? part), strength: part.strength }));
    drawParts(scene, posed, moodOf(boss));
  }
}

function moodOf({ flinchTicks, attacks }: Boss): Mood {
  if (flinchTicks > RECOVERING_TICKS) return 'hurt';
  return attacks.some(({ ticks }) => ticks > 0) ? 'arming' : 'calm';
}

export function drawBossHealth(scene: Scene, { id, health, maxHealth }: Boss): void {
  drawHealthBar(scene, { name: BOSSES[id].name, left: health, most: maxHealth, turns: phaseHealthsOf(id) });
}
