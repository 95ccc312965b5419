import { isActive } from '../../../engine/power-ups.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { Emit } from './events.ts';
import { MUZZLE_REACH, perTick } from './field.ts';
import type { Hero, LastStandState } from './state.ts';
import { BULLETS, CLASSIC_GUN, type Gun, PIERCING_GUN, WEAPONS } from './weapons.ts';

/** Quicker than a finger taps, so that only a program is held back. */
const QUICKEST_TAP_TICKS = 5;

function gunOf({ mode }: LastStandState, hero: Hero): Gun {
  if (mode === 'classic') return isActive(hero, 'piercing') ? PIERCING_GUN : CLASSIC_GUN;
  const { levels } = WEAPONS[hero.weapon];
  return levels[hero.weaponLevel - 1] ?? levels[0];
}

function fire(state: LastStandState, hero: Hero, { bullet: kind, damage, barrels }: Gun, emit: Emit): void {
  const { player, weaponLevel: level } = hero;
  const x = hero.x + MUZZLE_REACH;
  for (const [offset, slope] of barrels) {
    const vx = perTick(BULLETS[kind].speed) / Math.sqrt(1 + slope * slope);
    state.bullets.push({
      kind,
      x,
      y: hero.y + offset,
      vx,
      vy: vx * slope,
      player,
      level,
      damage,
      pierced: [],
    });
  }
  hero.ticksSinceFiring = 0;
  emit({ type: 'fire', x, y: hero.y, player, kind, level });
}

/** In Classic a tap fires at once. In Onslaught tapping gains nothing, so nobody need hammer a key. */
export function workGun(state: LastStandState, hero: Hero, isHeld: boolean, emit: Emit): void {
  const isTap = state.mode === 'classic' && !hero.heldFire;
  hero.heldFire = isHeld;
  hero.ticksSinceFiring += 1;
  if (!isHeld) return;
  const gun = gunOf(state, hero);
  const reloadTicks = isTap ? QUICKEST_TAP_TICKS : ticksIn(gun.reloadSeconds);
  if (hero.ticksSinceFiring >= reloadTicks) fire(state, hero, gun, emit);
}
