import type { Entity } from '../entity.ts';
import type { Emit } from '../events.ts';
import { isTurned } from '../sides.ts';
import type { World } from '../state.ts';
import { playerOf } from '../world.ts';
import { isCommitted } from './components.ts';
import { spreadOut } from './crowd.ts';
import { act } from './routine.ts';

export { makeBoss, makeEnemy } from './make.ts';

/** Who crowds whom is worked out once in this many ticks. */
const CROWD_TICKS = 6;

/** It waits until it is between attacks, so that none does more than it warned of. */
function enrageAtHalfHealth({ id, position, boss, health }: Entity, emit: Emit): void {
  if (!boss || !health || boss.isEnraged || health.current * 2 > health.max || isCommitted(boss)) return;
  boss.isEnraged = true;
  emit({ type: 'alien', x: position.x, y: position.y, id, kind: boss.kind, deed: 'rage' });
}

export function moveAliens(world: World, crew: readonly Entity[], emit: Emit): void {
  const battle = { world, emit, player: playerOf(world), crew, turncoats: crew.filter(isTurned) };
  if (world.ticks % CROWD_TICKS === 0) spreadOut(world);
  for (const entity of world.entities) {
    const alien = entity.enemy ?? entity.boss;
    if (!alien || !entity.body || entity.isGone) continue;
    if (entity.boss) enrageAtHalfHealth(entity, emit);
    act(battle, entity, alien, entity.body);
  }
}
