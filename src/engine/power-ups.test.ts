import { expect, test } from 'vitest';
import {
  agePowerUps,
  applyPowerUp,
  endPowerUps,
  isActive,
  type Powered,
  type PowerUpTable,
  timerOf,
} from './power-ups.ts';

type Id = 'grow' | 'shrink' | 'heal';
type Hero = Powered<Id> & { log: string[] };

const logged = (id: Id) => ({
  name: id,
  start: (hero: Hero) => hero.log.push(`start ${id}`),
  end: (hero: Hero) => hero.log.push(`end ${id}`),
});

const TABLE: PowerUpTable<Id, Hero> = {
  grow: { ...logged('grow'), duration: () => 2 },
  shrink: { ...logged('shrink'), duration: () => 3, replaces: ['grow'] },
  heal: logged('heal'),
};

function heroWith(...ids: Id[]): Hero {
  const hero: Hero = { timers: [], log: [] };
  for (const id of ids) applyPowerUp(TABLE, hero, id);
  return hero;
}

test('a power-up runs for its duration, then ends and says so', () => {
  const hero = heroWith('grow');
  agePowerUps(TABLE, hero);
  expect(isActive(hero, 'grow')).toBe(true);
  agePowerUps(TABLE, hero, (id) => hero.log.push(`told ${id}`));
  expect(hero).toEqual({ timers: [], log: ['start grow', 'end grow', 'told grow'] });
});

test('a second of the same restores its time, and does not start it again', () => {
  const hero = heroWith('grow');
  agePowerUps(TABLE, hero);
  applyPowerUp(TABLE, hero, 'grow');
  expect(hero).toEqual({ timers: [{ id: 'grow', ticksLeft: 2, ticksTotal: 2 }], log: ['start grow'] });
});

test('what it replaces ends before it starts', () => {
  expect(heroWith('grow', 'shrink').log).toEqual(['start grow', 'end grow', 'start shrink']);
});

test('one without a duration acts every time, and leaves no timer', () => {
  expect(heroWith('heal', 'heal')).toEqual({ timers: [], log: ['start heal', 'start heal'] });
});

test('all can be ended at once', () => {
  const hero = heroWith('shrink', 'grow');
  endPowerUps(TABLE, hero);
  expect([hero.timers, hero.log.slice(2)]).toEqual([[], ['end shrink', 'end grow']]);
});

test('a running effect has a timer, and no other does', () => {
  const hero = heroWith('grow', 'heal');
  expect(timerOf(hero, 'grow')).toEqual({ id: 'grow', ticksLeft: 2, ticksTotal: 2 });
  expect(timerOf(hero, 'heal')).toBeUndefined();
});
