import { radiusOf } from '../../entity.ts';
import { hostileEnemies } from '../../sides.ts';
import { placeWarning } from '../../warnings.ts';
import {
  type Actor,
  type Attack,
  announce,
  type BossMove,
  isEnraged,
  lasting,
  placeAlong,
} from '../actor.ts';
import { BOSSES } from '../boss-kinds.ts';
import { ENEMIES, type EnemyKind } from '../enemy-kinds.ts';
import { standingRoom } from '../routes.ts';
import { fan } from './marks.ts';

/** Minions appear this far from their caller's edge, in pixels, and this many turns apart. */
const DISTANCE = 18;
const TURNS_APART = 0.13;
const MITES_PER_CALL = 2;
/** No more are called while there are this many. */
export const MOST_MITES = 12;
export const MOST_MINIONS = 10;
const ENRAGED_EXTRAS: readonly EnemyKind[] = ['gnasher', 'mite'];
/** After this many rounds of its attacks a boss brings only mites, so it cannot be farmed for drops or points. */
export const FRUITFUL_ROUNDS = 4;

function callUp({ battle, entity, alien }: Actor, kinds: readonly EnemyKind[], ticks: number): void {
  const { world, emit } = battle;
  const headings = fan(alien.facing, kinds.length, TURNS_APART);
  for (const [index, brings] of kinds.entries()) {
    const place = placeAlong(entity.position, headings[index] ?? alien.facing, radiusOf(entity) + DISTANCE);
    const at = standingRoom(world.terrain, place);
    placeWarning(
      world,
      { kind: 'summon', at, radius: ENEMIES[brings].size / 2, ticks, owner: entity, brings },
      emit,
    );
  }
}

function cry(actor: Actor): void {
  if (actor.alien.ticks === 0) announce(actor, 'summon');
}

/** Mites, for as long as it lives. Push through them and kill it first. */
export const SUMMON: Attack = {
  standOff: 95,
  needs: 'sight',
  duration: lasting(0.3),
  warn(actor, _prey, ticks) {
    const mites = hostileEnemies(actor.battle.world).filter(({ enemy }) => enemy.kind === 'mite');
    if (mites.length < MOST_MITES) callUp(actor, new Array<EnemyKind>(MITES_PER_CALL).fill('mite'), ticks);
  },
  strike: cry,
};

function broodOf(actor: Actor): EnemyKind[] {
  const { boss } = actor.entity;
  if (!boss) return [];
  const { minions, attacks } = BOSSES[boss.kind];
  const kinds = [...minions, ...(isEnraged(actor) ? ENRAGED_EXTRAS : [])];
  return boss.attacksMade < attacks.length * FRUITFUL_ROUNDS ? kinds : kinds.fill('mite');
}

/** Every boss's call for help. */
export const BROOD: BossMove = {
  range: Infinity,
  windUpSeconds: 1.1,
  recoverySeconds: 0.7,
  isSteadfast: true,
  duration: lasting(0.4),
  warn(actor, _prey, ticks) {
    const room = Math.max(0, MOST_MINIONS - hostileEnemies(actor.battle.world).length);
    callUp(actor, broodOf(actor).slice(0, room), ticks);
  },
  strike: cry,
};
