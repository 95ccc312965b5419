import { spansOverlap } from '../../../engine/broad-phase.ts';
import type { Point } from '../../../engine/geometry.ts';
import { keepWhere } from '../../../engine/keep.ts';
import { applyPowerUp } from '../../../engine/power-ups.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { Emit } from './events.ts';
import { HERO_SIZE, keptOnField, perTick } from './field.ts';
import { EFFECTS, isStanding, MAX_BOMBS, MAX_LIVES } from './hero.ts';
import { PICKUP_SIZE, PICKUPS, type PickupKind } from './pickup-kinds.ts';
import { earn } from './score.ts';
import type { Hero, LastStandState, Pickup } from './state.ts';
import { MAX_WEAPON_LEVEL, type WeaponId } from './weapons.ts';

/** In units a second. */
const DRIFT_SPEED = 130;
const SPARE_POINTS = 500;

interface Gift {
  isSpare(hero: Hero): boolean;
  give(hero: Hero): void;
}

/** More of the weapon in hand raises its level. Another takes its place, at the same level. */
function weapon(id: WeaponId): Gift {
  return {
    isSpare: (hero) => hero.weapon === id && hero.weaponLevel === MAX_WEAPON_LEVEL,
    give: (hero) => {
      if (hero.weapon === id) hero.weaponLevel += 1;
      hero.weapon = id;
    },
  };
}

function oneMore(stock: 'bombs' | 'lives', most: number): Gift {
  return {
    isSpare: (hero) => hero[stock] >= most,
    give: (hero) => {
      hero[stock] += 1;
    },
  };
}

const GIFTS: Readonly<Record<PickupKind, Gift>> = {
  blaster: weapon('blaster'),
  beam: weapon('beam'),
  rockets: weapon('rockets'),
  bomb: oneMore('bombs', MAX_BOMBS),
  life: oneMore('lives', MAX_LIVES),
  shield: {
    isSpare: (hero) => hero.hasShield,
    give: (hero) => {
      hero.hasShield = true;
    },
  },
  piercing: { isSpare: () => false, give: (hero) => applyPowerUp(EFFECTS, hero, 'piercing') },
};

export function dropPickup(
  state: LastStandState,
  kind: PickupKind,
  near: Point,
  heading: Point,
  emit: Emit,
): void {
  const { x, y } = keptOnField(near, PICKUP_SIZE);
  const vx = heading.x * perTick(DRIFT_SPEED);
  const vy = heading.y * perTick(DRIFT_SPEED);
  state.pickups.push({ kind, x, y, vx, vy, ticksLeft: ticksIn(PICKUPS[kind].seconds) });
  emit({ type: 'pickup-appear', x, y, kind });
}

/** It bounces off the edges, so it is within reach for all of its time. */
function drift(pickup: Pickup): void {
  const ahead = { x: pickup.x + pickup.vx, y: pickup.y + pickup.vy };
  const { x, y } = keptOnField(ahead, PICKUP_SIZE);
  if (x !== ahead.x) pickup.vx = -pickup.vx;
  if (y !== ahead.y) pickup.vy = -pickup.vy;
  pickup.x = x;
  pickup.y = y;
  pickup.ticksLeft -= 1;
}

function takerOf({ heroes }: LastStandState, { x, y }: Pickup): Hero | undefined {
  for (const hero of heroes) {
    if (!isStanding(hero) || !spansOverlap(hero.x, HERO_SIZE.width, x, PICKUP_SIZE.width)) continue;
    if (spansOverlap(hero.y, HERO_SIZE.height, y, PICKUP_SIZE.height)) return hero;
  }
  return undefined;
}

function collect(state: LastStandState, hero: Hero, { x, y, kind }: Pickup, emit: Emit): void {
  const gift = GIFTS[kind];
  const isSpare = gift.isSpare(hero);
  if (!isSpare) gift.give(hero);
  const points = isSpare ? earn(state, SPARE_POINTS) : 0;
  emit({ type: 'pickup-collect', x, y, kind, player: hero.player, points });
}

export function movePickups(state: LastStandState, emit: Emit): void {
  keepWhere(state.pickups, (pickup) => {
    drift(pickup);
    const taker = takerOf(state, pickup);
    if (taker) collect(state, taker, pickup, emit);
    else if (pickup.ticksLeft === 0)
      emit({ type: 'pickup-vanish', x: pickup.x, y: pickup.y, kind: pickup.kind });
    return !taker && pickup.ticksLeft > 0;
  });
}
