import { describe, expect, it } from 'vitest';
import { headingAt } from '../../../../engine/heading.ts';
import { ticksIn } from '../../../../engine/time.ts';
import type { Blueprint } from '../entity.ts';
import { FULL_MOVE } from '../input.ts';
import { Scene } from '../scene.fixture.ts';
import { BOSS_KINDS, BOSSES } from './boss-kinds.ts';
import { makeBoss, makeEnemy } from './index.ts';
import { ARENA, harmTaken } from './scenes.fixture.ts';

const LATE_TICKS = ticksIn(0.25);
/** As in a terminal: one key at a time. Clockwise from the right. */
const KEYS = [{ x: FULL_MOVE }, { y: FULL_MOVE }, { x: -FULL_MOVE }, { y: -FULL_MOVE }];
const LEG_TICKS = ticksIn(0.5);
const BEARINGS = [0, 0.06, 0.125, 0.25];

/** The key to hold in each half second. */
type Plan = (leg: number) => object | undefined;

const STAND: Plan = () => undefined;
/** Each way: run, step aside, or zigzag. */
const PLANS = KEYS.flatMap((key, index): Plan[] => [
  () => key,
  (leg) => (leg === 0 ? key : undefined),
  (leg) => KEYS[(index + (leg % 2)) % KEYS.length],
]);

/** The harm from an alien's first attack, to one who starts late and never rolls. */
function harmFrom(make: () => Blueprint, bearing: number, plan: Plan) {
  const scene = new Scene(ARENA);
  const { x, y } = headingAt(bearing);
  const { enemy, boss } = scene.add(make(), x * 120, y * 120);
  const alien = enemy ?? boss;
  if (!alien) throw new Error('That is no alien');
  scene.ticksUntil(() => scene.eventsOf('warned').length + scene.eventsOf('shot').length > 0);
  scene.play(LATE_TICKS);
  let isSpent = false;
  for (let tick = 0; !isSpent || scene.world.entities.some(({ shot, warning }) => shot ?? warning); tick++) {
    isSpent ||= alien.activity === 'recovering' || alien.activity === 'stunned';
    // It rests for as long as its shots fly.
    if (isSpent) alien.ticks = 0;
    scene.play(1, plan(Math.floor(tick / LEG_TICKS)));
  }
  return harmTaken(scene);
}

function expectEscapable(make: () => Blueprint) {
  for (const bearing of BEARINGS) {
    const isEscapable = PLANS.some((plan) => harmFrom(make, bearing, plan) === 0);
    expect(isEscapable, `from ${bearing} of a turn`).toBe(true);
  }
}

describe('a player who is a quarter of a second late, and has no diagonals', () => {
  it.each(['gnasher', 'spitter', 'rammer', 'lurker', 'mite'] as const)(
    'can walk out of the attack of a %s',
    (kind) => {
      expect(harmFrom(() => makeEnemy(kind), 0, STAND)).toBeGreaterThan(0);
      expectEscapable(() => makeEnemy(kind));
    },
  );

  const moves = BOSS_KINDS.flatMap((kind) =>
    [...new Set(BOSSES[kind].attacks)]
      .filter((attack) => attack !== 'brood')
      .map((attack) => ({ kind, attack })),
  );

  it.each(moves)('can walk out of the $attack of the $kind, calm or enraged', ({ kind, attack }) => {
    for (const isEnraged of [false, true]) {
      expectEscapable(() => {
        const blueprint = makeBoss(kind);
        Object.assign(blueprint.boss ?? {}, { attack, isEnraged });
        return blueprint;
      });
    }
  });
});
