import { pick } from '../../../engine/random.ts';
import { ENEMIES } from './aliens/enemy-kinds.ts';
import { checkTarget, checkWorld, kindOfPowerUp } from './arguments.ts';
import { dismiss } from './defeat.ts';
import type { Blueprint, Entity } from './entity.ts';
import type { Emit, Futility } from './events.ts';
import type { Sight } from './observation.ts';
import { type Action, MAX_LIVES, POWER_UPS, type PowerUpKind, type PowerUpRow } from './power-up-kinds.ts';
import { hostileEnemies } from './sides.ts';
import type { World } from './state.ts';
import { startTimer } from './timers.ts';

interface Effect {
  futility(sight: Pick<Sight, 'entities'>, target: Entity, row: PowerUpRow): Futility | undefined;
  act(world: World, target: Entity, kind: PowerUpKind, emit: Emit): void;
}

const heal: Effect = {
  futility(_sight, { health }) {
    if (!health) return 'unfit';
    return health.current >= health.max ? 'full-health' : undefined;
  },
  act(_world, { health }) {
    if (health) health.current = health.max;
  },
};

const addLife: Effect = {
  futility(_sight, { player }) {
    if (!player) return 'unfit';
    return player.lives >= MAX_LIVES ? 'full-lives' : undefined;
  },
  act(_world, { player }) {
    if (player) player.lives += 1;
  },
};

const boost: Effect = {
  futility(_sight, { body, player, health }, { factors = {} }) {
    const isUnfit =
      ('speed' in factors && !body) || ('damage' in factors && !player) || ('harm' in factors && !health);
    return isUnfit ? 'unfit' : undefined;
  },
  act: (_world, target, kind) => startTimer(target, kind),
};

const turnEnemy: Effect = {
  futility: (sight) => (hostileEnemies(sight).length === 0 ? 'no-enemy' : undefined),
  act(world, _target, _kind, emit) {
    const hostile = hostileEnemies(world);
    // It would be wasted on a summoned mite.
    const worthy = hostile.filter(({ enemy }) => ENEMIES[enemy.kind].hasDrops);
    const chosen = pick(world.random, worthy.length > 0 ? worthy : hostile);
    startTimer(chosen, 'double-cross');
    emit({ type: 'turned', ...chosen.position, id: chosen.id, kind: chosen.enemy.kind });
  },
};

const halveEnemies: Effect = {
  futility(sight) {
    const { length } = hostileEnemies(sight);
    if (length === 0) return 'no-enemy';
    return length === 1 ? 'too-few-enemies' : undefined;
  },
  act(world, _target, _kind, emit) {
    const hostile = hostileEnemies(world);
    for (let left = Math.floor(hostile.length / 2); left > 0; left--) {
      const chosen = pick(world.random, hostile);
      hostile.splice(hostile.indexOf(chosen), 1);
      const points = dismiss(world, chosen);
      emit({ type: 'snapped', ...chosen.position, id: chosen.id, kind: chosen.enemy.kind, points });
    }
  },
};

const EFFECTS: Readonly<Record<Action, Effect>> = {
  heal,
  boost,
  'add-life': addLife,
  'turn-enemy': turnEnemy,
  'halve-enemies': halveEnemies,
};

/** Why a power-up would do nothing for a target, if it would. */
export function futilityOf(
  sight: Pick<Sight, 'entities'>,
  kind: PowerUpKind,
  target: Entity,
): Futility | undefined {
  const row = POWER_UPS[kind];
  return EFFECTS[row.action].futility(sight, target, row);
}

/** If it would do nothing, it changes nothing and returns why. */
export function applyKind(world: World, kind: PowerUpKind, target: Entity, emit: Emit): Futility | undefined {
  const reason = futilityOf(world, kind, target);
  if (reason) {
    emit({ type: 'refused', ...target.position, reason, kind });
    return reason;
  }
  world.counts.used[kind] += 1;
  emit({ type: 'applied', ...target.position, kind });
  EFFECTS[POWER_UPS[kind].action].act(world, target, kind, emit);
  return undefined;
}

/**
 * Applies a power-up's effect to any entity that has the components it needs: `health` for Health and
 * Immunity, `body` for Movement, `player` for Extra Life and Double Damage, and none for Double Cross and Snap.
 * The power-up itself need not be spawned, and is not used up.
 *
 * @returns `applied`, or the reason why it would have done nothing, in which case nothing has changed.
 */
export function applyEffect(world: World, powerUp: Blueprint, target: Entity): 'applied' | Futility {
  checkWorld(world);
  const kind = kindOfPowerUp(powerUp);
  checkTarget(target);
  return applyKind(world, kind, target, () => undefined) ?? 'applied';
}
