import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../engine/refusal.ts';
import { isOnField } from './field.ts';
import { lastStand } from './game.ts';
import type { LastStandInput } from './input.ts';
import { Scene } from './scene.fixture.ts';
import type { LastStandState } from './state.ts';

const SEED = 2024;
const HOLD_TICKS = 40;

const axis = fc.integer({ min: -8, max: 8 });
const inputs = fc.record({
  x: axis,
  y: axis,
  fire: fc.constantFrom(0, 1, 1),
  bomb: fc.constantFrom(0, 0, 0, 1),
});
const holds = fc.array(fc.tuple(inputs, inputs), { minLength: 50, maxLength: 50 });

/** Any mode and stage, from its start or at its boss. */
const games = fc
  .tuple(
    fc.constantFrom('classic', 'onslaught', 'coop'),
    fc.integer({ min: 1, max: 5 }),
    fc.boolean(),
    fc.nat(),
  )
  .map(([mode, stage, isAtBoss, seed]) => () => {
    if (mode === 'classic') return new Scene(mode, undefined, seed);
    const game = new Scene(mode, stage, seed);
    return isAtBoss ? game.duel() : game;
  });

function hold(game: Scene, [first, second]: readonly LastStandInput[]): void {
  for (let tick = 0; tick < HOLD_TICKS; tick++) game.tick(first, second);
}

function isWithin(value: number, min: number, max: number): boolean {
  return value >= min && value <= max;
}

/** NaN fails each comparison. */
function faultsIn({
  heroes,
  robots,
  boss,
  bullets,
  shots,
  pickups,
  combo,
  outcome,
}: LastStandState): string[] {
  const holds = {
    'heroes and pickups are on the field': [...heroes, ...pickups].every((each) => isOnField(each, -40)),
    'fire that has left is gone': [...bullets, ...shots].every((each) => isOnField(each, 160)),
    'robots are alive': robots.every(({ health, maxHealth }) => isWithin(health, 1, maxHealth)),
    'enemies are somewhere': [...robots, ...(boss ? [boss] : [])].every((each) => isOnField(each, 1300)),
    'ids are unique': new Set(robots.map(({ id }) => id)).size === robots.length,
    'stocks are in range': heroes.every(
      ({ lives, bombs, weaponLevel }) =>
        isWithin(lives, 0, 5) && isWithin(bombs, 0, 4) && isWithin(weaponLevel, 1, 3),
    ),
    'the combo is in range': isWithin(combo.multiplier, 1, 8) && isWithin(combo.charge, 0, 1),
    'it is lost just when nobody stands': heroes.every(({ lives }) => lives === 0) === (outcome === 'lost'),
  };
  return Object.entries(holds).flatMap(([rule, isTrue]) => (isTrue ? [] : [rule]));
}

test('whatever is pressed, everything stays in range, and the events account for every point', () => {
  const property = fc.property(games, holds, (start, presses) => {
    const game = start();
    for (const keys of presses) {
      hold(game, keys);
      expect(faultsIn(game.state)).toEqual([]);
    }
    expect(game.events.reduce((sum, event) => sum + ('points' in event ? event.points : 0), 0)).toBe(
      game.state.score,
    );
  });
  fc.assert(property, { seed: SEED, numRuns: 30, endOnFailure: true });
});

test('a run plays the same when another is stepped in between, and when its state goes through JSON', () => {
  const property = fc.property(games, games, holds, (start, startOther, presses) => {
    const [alone, copied, other] = [start(), start(), startOther()];
    for (const keys of presses) hold(alone, keys);
    for (const keys of presses) {
      hold(other, keys);
      Object.assign(copied.state, JSON.parse(JSON.stringify(copied.state)));
      hold(copied, keys);
    }
    expect(JSON.stringify(copied.state)).toBe(JSON.stringify(alone.state));
  });
  fc.assert(property, { seed: SEED, numRuns: 15, endOnFailure: true });
});

test('it takes no custom content', () => {
  expect(() => lastStand.validate({})).toThrow(Refusal);
  expect(() => lastStand.validate({ levels: [] })).toThrow('Last Stand has no custom levels');
});

test('a bot is never shown the generator', () => {
  expect(lastStand.observe(new Scene('classic').state)).not.toHaveProperty('random');
});
