import { radiusOf } from '../../entity.ts';
import { setPoint } from '../../physics.ts';
import { isWalkable, tileAt } from '../../terrain/terrain.ts';
import { type Attack, announce, lasting } from '../actor.ts';
import { placeAhead } from '../prey.ts';
import { standingRoom } from '../routes.ts';
import { warnCircle } from './marks.ts';

/** How far beyond its body the ground breaks, in pixels. */
const SPRAY = 11;
/** It comes up this many ticks along its prey's way. */
const LEAD_TICKS = 10;

/** It comes up from below. Step off the mark, and hit it before it digs in again. */
export const BURST: Attack = {
  isAmbush: true,
  isSteadfast: true,
  duration: lasting(0.25),
  warn(actor, prey, ticks) {
    const { battle, entity } = actor;
    const { terrain } = battle.world;
    const ahead = placeAhead(prey, LEAD_TICKS);
    const { x, y } = standingRoom(terrain, isWalkable(tileAt(terrain, ahead)) ? ahead : prey.position);
    setPoint(entity.position, x, y);
    warnCircle(actor, { kind: 'burst', radius: radiusOf(entity) + SPRAY }, entity.position, ticks);
  },
  strike(actor) {
    if (actor.alien.ticks === 0) announce(actor, 'surface');
  },
};
