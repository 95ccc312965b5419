import { describe, expect, test } from 'vitest';
import type { BotName } from '../../../engine/bot.ts';
import { REACTION_TICKS } from '../../../engine/reaction.ts';
import { resolveSetup } from '../../../engine/setup.ts';
import { ticksIn } from '../../../engine/time.ts';
import { FIELD } from '../rules/field.ts';
import { lastStand } from '../rules/game.ts';
import { FULL_MOVE } from '../rules/input.ts';
import { layHazard, layPeril } from '../rules/perils.ts';
import { dropPickup } from '../rules/pickups.ts';
import { fireShot, fireWall, LEFT, lobEmber } from '../rules/shots.ts';
import { spawnRobot } from '../rules/spawn.ts';
import type { LastStandState, ModeId } from '../rules/state.ts';
import { bots } from './index.ts';

const ignore = () => undefined;

/** A run with a bot in every seat. `play` returns the first player's inputs and the events. */
function seat(name: BotName, mode: ModeId, seed = 1) {
  const setup = resolveSetup(lastStand, { mode, seed });
  const state = lastStand.start(setup);
  const players = state.heroes.map((_, player) => bots[name](setup, player));
  const play = (seconds: number, isDone = () => false, beforeTick: () => void = ignore) => {
    const inputs = [];
    const events = [];
    while (inputs.length < ticksIn(seconds) && state.outcome === 'unfinished' && !isDone()) {
      beforeTick();
      const moves = players.map((bot) => bot.play(lastStand.observe(state)));
      lastStand.step(state, moves, (event) => events.push(event));
      inputs.push(moves[0]);
    }
    return { inputs, events, types: events.map(({ type }) => type) };
  };
  return { state, play };
}

/** Onslaught, held short of its first wave, so that nothing comes but what `arrange` sends. */
function drill(name: BotName, seconds: number, arrange: (state: LastStandState, hero) => unknown) {
  const { state, play } = seat(name, 'onslaught');
  const holdClock = () => {
    state.phase = 'waves';
    state.phaseTicks = -ticksIn(1);
  };
  play(2, undefined, holdClock);
  arrange(state, state.heroes[0]);
  return play(seconds, undefined, holdClock);
}

const DANGERS = {
  'an aimed shot': (state, { y }) => fireShot(state, 'orb', { x: 900, y }, LEFT),
  'a wall with a far gap': (state) => fireWall(state, 'orb', 160),
  'a falling ember': (state, hero) => lobEmber(state, { x: 1300, y: 240 }, hero),
  'a warned slam': (state, hero) => layPeril(state, 'slam', hero, ignore),
  'a shark that it cannot kill': (state, { y }) => {
    spawnRobot(state, 'shark', { x: 1400, y }).health = 99;
  },
};

describe('the expert', () => {
  test.each(Object.keys(DANGERS))('dodges %s, with no bomb', (danger) => {
    const { types } = drill('expert', 5, DANGERS[danger]);
    expect(types.filter((type) => type === 'life-lost' || type === 'bomb')).toEqual([]);
  });

  test('bombs when there is no way out', () => {
    const { types } = drill('expert', 2, (state, hero) => {
      layHazard(state, { kind: 'slam', ...FIELD }, hero, ignore);
    });
    expect(types.filter((type) => type === 'life-lost' || type === 'bomb')).toEqual(['bomb']);
  });

  test.each(['drone', 'rotor', 'bulwark'] as const)('lines up a distant %s and destroys it', (kind) => {
    const { events } = drill('expert', 8, (state) => spawnRobot(state, kind, { x: 1590, y: 150 }));
    expect(events).toContainEqual(expect.objectContaining({ type: 'robot-down', kind, cause: 'plain' }));
  });

  test('fetches a pickup', () => {
    const { types } = drill('expert', 3, (state) =>
      dropPickup(state, 'shield', { x: 1100, y: 780 }, LEFT, ignore),
    );
    expect(types).toContain('pickup-collect');
  });

  test('wins Onslaught, and never jerks the stick', () => {
    const { state, play } = seat('expert', 'onslaught');
    const { inputs } = play(20 * 60);
    expect(state.outcome).toBe('won');
    const jerks = inputs.filter(({ y }, tick) => Math.abs(y - (inputs[tick - 1]?.y ?? 0)) > FULL_MOVE / 2);
    expect(jerks).toEqual([]);
  }, 20_000);

  test('shares the field with a partner, and both clear a stage', () => {
    const { state, play } = seat('expert', 'coop');
    // Only until the boss, at which both must aim.
    const { events } = play(5 * 60, () => Boolean(state.boss));
    play(5 * 60, () => state.level > 1);
    const heights = (player: number) =>
      events.filter((event) => event.type === 'fire' && event.player === player).map(({ y }) => y);
    const [upper, lower] = [0, 1].map(heights).map((all) => all.reduce((sum, y) => sum + y) / all.length);
    expect(state.level).toBe(2);
    expect(state.heroes.every(({ lives }) => lives > 0)).toBe(true);
    expect(lower - upper).toBeGreaterThan(FIELD.height / 8);
  });
});

describe('the human bot', () => {
  test('answers a warning a quarter of a second after the expert', () => {
    const firstMove = (name: BotName) =>
      drill(name, 1, DANGERS['a warned slam']).inputs.findIndex(({ x, y }) => x !== 0 || y !== 0);
    expect([firstMove('expert'), firstMove('human')]).toEqual([0, REACTION_TICKS]);
  });

  test('steers by keys alone, the same way for one seed and another way for the next', () => {
    const [first, again, other] = [1, 1, 2].map((seed) => seat('human', 'onslaught', seed).play(20).inputs);
    expect(new Set(first.flatMap(({ x, y }) => [x, y]))).toEqual(new Set([-FULL_MOVE, 0, FULL_MOVE]));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });
});

test.each(['classic', 'onslaught', 'coop'] as const)('the random bot loses %s', (mode) => {
  const { state, play } = seat('random', mode);
  play(10 * 60);
  expect(state.outcome).toBe('lost');
});
