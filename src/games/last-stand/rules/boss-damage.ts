import { BOSSES } from './boss-kinds.ts';
import { feedCombo } from './combo.ts';
import { beginAction, HURT_TICKS, isOpen } from './enemy.ts';
import type { Emit } from './events.ts';
import { isCloseToHero } from './hero.ts';
import { type Blow, destroyRobot } from './robot-damage.ts';
import { addPoints } from './score.ts';
import { clearShots } from './shots.ts';
import type { Boss, LastStandState } from './state.ts';

const RAGE_SECONDS = 1.8;
const DYING_SECONDS = 2.5;
/** Times the stage's number, and the combo. */
const BOSS_POINTS = 5000;

/** While it enters, rages or dies, it can neither be hurt nor hurt by its touch. */
export function isFighting(boss: Boss): boolean {
  return boss.action === 'resting' || isOpen(boss);
}

function callOffAttack(state: LastStandState, emit: Emit): void {
  clearShots(state, emit);
  state.hazards.length = 0;
}

function fall(state: LastStandState, boss: Boss, emit: Emit): void {
  const points = addPoints(state, BOSS_POINTS * state.level * state.combo.multiplier);
  beginAction(boss, 'dying', DYING_SECONDS);
  emit({ type: 'boss-down', x: boss.x, y: boss.y, kind: boss.kind, points });
  callOffAttack(state, emit);
  for (const robot of state.robots) if (robot.health > 0) destroyRobot(state, robot, 'bomb', emit);
}

function rage(state: LastStandState, boss: Boss, emit: Emit): void {
  boss.phase += 1;
  boss.attacks = 0;
  beginAction(boss, 'raging', RAGE_SECONDS);
  emit({ type: 'boss-phase', x: boss.x, y: boss.y, kind: boss.kind, phase: boss.phase });
  callOffAttack(state, emit);
}

export function damageBoss(state: LastStandState, boss: Boss, blow: Blow, emit: Emit): void {
  boss.health = Math.max(0, boss.health - blow.damage);
  boss.hurtTicks = HURT_TICKS;
  emit({ type: 'boss-hit', ...blow, kind: boss.kind, health: boss.health });
  if (blow.cause !== 'bomb' && isCloseToHero(state, blow)) feedCombo(state, 'close-hit', emit);

  const phases = BOSSES[boss.kind].phases.length;
  if (boss.health === 0) fall(state, boss, emit);
  else if (boss.health * phases <= boss.maxHealth * (phases - boss.phase - 1)) rage(state, boss, emit);
}
