import { applyPowerUp } from '../../../engine/power-ups.ts';
import { damageBoss, isFighting } from './boss-damage.ts';
import type { Emit } from './events.ts';
import { isOnField } from './field.ts';
import { EFFECTS } from './hero.ts';
import { isUnderAttack } from './phase.ts';
import { type Blow, damageRobot } from './robot-damage.ts';
import { clearShots } from './shots.ts';
import type { Enemy, Hero, LastStandState } from './state.ts';

const BOMB_DAMAGE = 40;

function blastOn({ x, y }: Enemy): Blow {
  return { x, y, cause: 'bomb', damage: BOMB_DAMAGE };
}

function detonate(state: LastStandState, hero: Hero, emit: Emit): void {
  const { robots, boss } = state;
  hero.bombs -= 1;
  applyPowerUp(EFFECTS, hero, 'safety');
  emit({ type: 'bomb', x: hero.x, y: hero.y, player: hero.player });
  clearShots(state, emit);
  for (const robot of robots) {
    if (robot.health > 0 && isOnField(robot)) damageRobot(state, robot, blastOn(robot), emit);
  }
  if (boss && isFighting(boss)) damageBoss(state, boss, blastOn(boss), emit);
}

/** One bomb a press, and none is wasted between fights. */
export function workBomb(state: LastStandState, hero: Hero, isHeld: boolean, emit: Emit): void {
  const isPress = isHeld && !hero.heldBomb;
  hero.heldBomb = isHeld;
  if (isPress && hero.bombs > 0 && isUnderAttack(state)) detonate(state, hero, emit);
}
