import { TICKS_PER_SECOND, ticksIn } from '../../../../engine/time.ts';
import { makeBody, makeHealth } from '../components.ts';
import { type Blueprint, makeEntity, square } from '../entity.ts';
import { BOSSES, type BossKind } from './boss-kinds.ts';
import type { Alien } from './components.ts';
import { type AlienRow, ENEMIES, type EnemyKind } from './enemy-kinds.ts';

const PLATED_WEIGHT = 2.5;
const BOSS_WEIGHT = 12;
/** A newcomer does not attack at once. */
const ENEMY_SETTLING_TICKS = ticksIn(0.5);
const BOSS_SETTLING_TICKS = ticksIn(1.5);

/** Its kind is in the one literal, as an object that is put together by spreading is slower to read. */
function makeAlien<Kind>(kind: Kind, toughness: number, cooldown: number): Alien & { kind: Kind } {
  return {
    kind,
    facing: { x: 1, y: 0 },
    activity: 'walking',
    ticks: 0,
    ticksTotal: 0,
    cooldown,
    course: { x: 0, y: 0 },
    shove: { x: 0, y: 0 },
    side: 'aliens',
    struck: [],
    toughness,
  };
}

function makeCreature(row: AlienRow, toughness: number, weight: number, isPlated: boolean): Blueprint {
  const body = makeBody(row.speed / TICKS_PER_SECOND, weight);
  body.isPlated = isPlated;
  const health = makeHealth(Math.max(1, Math.round(row.health * toughness)));
  return makeEntity(row.isFlier ? 'air' : 'ground', square(row.size), { body, health });
}

export function makeEnemy(kind: EnemyKind, toughness = 1): Blueprint {
  const row = ENEMIES[kind];
  const blueprint = makeCreature(row, toughness, row.isPlated ? PLATED_WEIGHT : 1, row.isPlated);
  blueprint.enemy = makeAlien(kind, toughness, ENEMY_SETTLING_TICKS);
  return blueprint;
}

export function makeBoss(kind: BossKind, toughness = 1): Blueprint {
  const row = BOSSES[kind];
  const blueprint = makeCreature(row, toughness, BOSS_WEIGHT, false);
  const alien = makeAlien(kind, toughness, BOSS_SETTLING_TICKS);
  // With the spread first, V8 gives each boss a shape of its own, which slows every read of any alien.
  blueprint.boss = { attack: row.attacks[0], attacksMade: 0, isEnraged: false, ...alien };
  return blueprint;
}
