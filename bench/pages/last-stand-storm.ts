// Runs in the browser: two fully armed heroes against the last boss's last phase, and a crowd besides.
import { resolveSetup } from '../../src/engine/setup.ts';
import { cartridge } from '../../src/games/last-stand/cartridge.ts';
import { summonBoss } from '../../src/games/last-stand/rules/boss.ts';
import { FIELD } from '../../src/games/last-stand/rules/field.ts';
import { lastStand } from '../../src/games/last-stand/rules/game.ts';
import { IDLE } from '../../src/games/last-stand/rules/input.ts';
import { beginPhase } from '../../src/games/last-stand/rules/phase.ts';
import { fireRing } from '../../src/games/last-stand/rules/shots.ts';
import { entryX, spawnRobot } from '../../src/games/last-stand/rules/spawn.ts';
import { STAGES } from '../../src/games/last-stand/rules/stages.ts';
import type { LastStandState } from '../../src/games/last-stand/rules/state.ts';
import { MAX_WEAPON_LEVEL } from '../../src/games/last-stand/rules/weapons.ts';
import { countOf, rig } from './storm.ts';

const CROWD = ['drone', 'rotor', 'drone', 'shark', 'splitter', 'drone', 'mine', 'bulwark'] as const;
const ROBOTS = 24;
const SHOTS = 80;
const RING = { count: 18, pace: 0.75 };
const LANES = 7;
const LAST_PHASE = 2;
const FIRE = { ...IDLE, fire: 1 };

/** Nobody falls, and robots and shots are made up as fast as they go. */
function stoke(state: LastStandState): void {
  const { boss, heroes, robots, shots, nextId } = state;
  if (!boss) throw new Error('The boss has gone');
  boss.phase = LAST_PHASE;
  boss.health = boss.maxHealth / 4;
  for (const hero of heroes) {
    hero.hasShield = true;
    hero.weapon = hero.player === 0 ? 'blaster' : 'beam';
    hero.weaponLevel = MAX_WEAPON_LEVEL;
  }
  const kind = CROWD[nextId % CROWD.length] ?? 'drone';
  const y = (((nextId % LANES) + 0.5) / LANES) * FIELD.height;
  if (robots.length < ROBOTS) spawnRobot(state, kind, { x: entryX(kind), y });
  if (shots.length < SHOTS) fireRing(state, boss, RING.count, 0, RING.pace);
}

rig(cartridge, {
  setup: resolveSetup(lastStand, { mode: 'coop', seed: 1, options: { stage: STAGES.length } }),
  gather(state) {
    beginPhase(state, 'boss');
    summonBoss(state, 'overmind');
  },
  stoke(state) {
    stoke(state);
    return [FIRE, FIRE];
  },
  tally: ({ robots, shots }, events) => ({
    robots: robots.length,
    shots: shots.length,
    explosions: countOf(events, 'robot-down'),
  }),
});
