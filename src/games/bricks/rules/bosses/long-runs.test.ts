import { describe, expect, it } from 'vitest';
import { createRandom, randomBetween } from '../../../../engine/random.ts';
import { ticksIn } from '../../../../engine/time.ts';
import { POINTER_STEPS_PER_COLUMN } from '../input.ts';
import { faultsIn } from '../invariants.fixture.ts';
import type { Ball } from '../state.ts';
import { isInside } from './contact.ts';
import { BOSS_IDS, Duel } from './duel.fixture.ts';
import { ENTRANCE_TICKS } from './parts.ts';

const SEED = 1;
const BOARDS = [{}, { width: 103, height: 32, ball_speed: 120 }];
const LONGEST_FIGHT_TICKS = ticksIn(240);
const LONGEST_INSIDE_TICKS = ticksIn(1);
const TICKS_BETWEEN_AUDITS = 20;
/** Rows above the paddle that no part enters, so that there is time to answer a rebound. */
const CLEAR_ROWS = 7;

/** Follows the lowest ball with no aim and no care for attacks, and reports all that went wrong. */
function brawl(fight: Duel): string[] {
  const { state, boss } = fight;
  const random = createRandom(SEED);
  const insideTicks = new Map<Ball, number>();
  const faults = new Set<string>();
  while (boss.health > 0 && state.ticks < LONGEST_FIGHT_TICKS) {
    const lowest = state.balls.reduce((one, other) => (other.y > one.y ? other : one));
    const x = Math.round((lowest.x + randomBetween(random, -4, 4)) * POINTER_STEPS_PER_COLUMN);
    state.lives = state.config.max_lives;
    fight.tick({ aim: 1, x, launch: 1, fire: 1 }, 1);
    for (const ball of state.balls) {
      const ticks = boss.parts.some((part) => isInside(part, ball)) ? (insideTicks.get(ball) ?? 0) + 1 : 0;
      insideTicks.set(ball, ticks);
      if (ticks > LONGEST_INSIDE_TICKS) faults.add('a ball stays inside a part');
    }
    if (state.ticks < ENTRANCE_TICKS || state.ticks % TICKS_BETWEEN_AUDITS !== 0) continue;
    for (const fault of faultsIn(state)) faults.add(fault);
    for (const { kind, x, y, radius } of boss.parts) {
      const isAcross = x - radius >= 1 && x + radius <= state.config.width - 1;
      const isDown = y - radius / 2 >= 1 && y + radius / 2 <= state.paddle.y - CLEAR_ROWS;
      if (!isAcross || !isDown) faults.add(`a ${kind} leaves its ground`);
    }
  }
  return [...faults];
}

describe.each(BOSS_IDS)('a long fight with the %s', (id) => {
  it.each(BOARDS)('ends even for a player with no aim, and traps no ball, with %o', (config) => {
    const fight = new Duel(id, SEED, config);
    expect(brawl(fight)).toEqual([]);
    expect(fight.boss.health).toBe(0);
  });

  it('goes on alike from a copy of its state', () => {
    const fight = new Duel(id).tick({ launch: 1 }, ticksIn(10));
    const copy = new Duel(id);
    Object.assign(copy.state, JSON.parse(JSON.stringify(fight.state)));
    const [ahead, copyAhead] = [fight, copy].map((each) => each.tick({ launch: 1 }, ticksIn(10)).state);
    expect(JSON.stringify(copyAhead)).toBe(JSON.stringify(ahead));
  });
});
