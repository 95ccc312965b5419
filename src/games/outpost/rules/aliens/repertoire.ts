import type { Body } from '../components.ts';
import type { Entity } from '../entity.ts';
import type { Actor, Attack, Battle, BossMove } from './actor.ts';
import { BITE } from './attacks/bite.ts';
import { BURST } from './attacks/burst.ts';
import { CHARGE } from './attacks/charge.ts';
import { SPIT } from './attacks/spit.ts';
import { BROOD, SUMMON } from './attacks/summon.ts';
import { BOSSES, type BossAttack } from './boss-kinds.ts';
import { GOLEM_CHARGE, ICICLES, SLAM } from './bosses/frost-golem.ts';
import { ACID_FAN, STOMP } from './bosses/hive-queen.ts';
import { BREATH, BURROW, ERUPTION } from './bosses/magma-wyrm.ts';
import { BEAMS, BLINK, SPIRAL } from './bosses/void-eye.ts';
import type { Boss, Enemy } from './components.ts';
import { ENEMIES, type EnemyKind } from './enemy-kinds.ts';

const ENEMY_ATTACKS: Readonly<Record<EnemyKind, Attack>> = {
  gnasher: BITE,
  spitter: SPIT,
  rammer: CHARGE,
  lurker: BURST,
  caller: SUMMON,
  mite: BITE,
};

const BOSS_MOVES: Readonly<Record<BossAttack, BossMove>> = {
  brood: BROOD,
  'acid-fan': ACID_FAN,
  stomp: STOMP,
  charge: GOLEM_CHARGE,
  icicles: ICICLES,
  slam: SLAM,
  burrow: BURROW,
  breath: BREATH,
  eruption: ERUPTION,
  blink: BLINK,
  beams: BEAMS,
  spiral: SPIRAL,
};

/** A turncoat's mites would be hostile, so it spits instead. */
function attackOf({ kind, side }: Enemy): Attack {
  const attack = ENEMY_ATTACKS[kind];
  return attack === SUMMON && side === 'crew' ? SPIT : attack;
}

export function actorFor(battle: Battle, entity: Entity, alien: Enemy | Boss, body: Body): Actor {
  const { kind } = alien;
  if ('attack' in alien) {
    const move = BOSS_MOVES[alien.attack];
    return { battle, entity, body, alien, kind, row: BOSSES[alien.kind], attack: move, timing: move };
  }
  const row = ENEMIES[alien.kind];
  return { battle, entity, body, alien, kind, row, attack: attackOf(alien), timing: row };
}
