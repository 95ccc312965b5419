import type { Entity } from '../entity.ts';
import type { Emit } from '../events.ts';
import { isTurned } from '../sides.ts';
import type { World } from '../state.ts';
import { playerOf } from '../world.ts';
import { type Actor, announce, type Battle } from './actor.ts';
import { BOSSES } from './boss-kinds.ts';
import { spreadOut } from './crowd.ts';
import { ENEMIES } from './enemy-kinds.ts';
import { attackOf, BOSS_MOVES } from './repertoire.ts';
import { act } from './routine.ts';

export { makeBoss, makeEnemy } from './make.ts';

/** Who crowds whom is worked out once in this many ticks. */
const CROWD_TICKS = 5;

function actorFor(battle: Battle, entity: Entity): Actor | undefined {
  const { enemy, boss, body } = entity;
  if (!body || entity.isGone) return undefined;
  if (enemy) {
    const row = ENEMIES[enemy.kind];
    return {
      battle,
      entity,
      body,
      alien: enemy,
      kind: enemy.kind,
      row,
      attack: attackOf(enemy),
      timing: row,
    };
  }
  if (!boss) return undefined;
  const move = BOSS_MOVES[boss.attack];
  return {
    battle,
    entity,
    body,
    alien: boss,
    kind: boss.kind,
    row: BOSSES[boss.kind],
    attack: move,
    timing: move,
  };
}

/** It waits until it is between attacks, so that none does more than it warned of. */
function enrageAtHalfHealth(actor: Actor): void {
  const { boss, health } = actor.entity;
  if (!boss || !health || boss.isEnraged || health.current * 2 > health.max) return;
  if (boss.activity === 'winding-up' || boss.activity === 'surfacing' || boss.activity === 'attacking')
    return;
  boss.isEnraged = true;
  announce(actor, 'rage');
}

export function moveAliens(world: World, emit: Emit): void {
  const turncoats = world.entities.filter(isTurned);
  const battle = { world, emit, player: playerOf(world), turncoats };
  if (world.ticks % CROWD_TICKS === 0) spreadOut(world);
  for (const entity of world.entities) {
    const actor = actorFor(battle, entity);
    if (!actor) continue;
    enrageAtHalfHealth(actor);
    act(actor);
  }
}
