import { describe, expect, test } from 'vitest';
import { ticksIn } from '../../../engine/time.ts';
import { FORMATIONS, LETTERS } from './formations.ts';
import { lastStand } from './game.ts';
import { ROBOTS } from './robot-kinds.ts';
import { FIRE, onslaught, Scene } from './scene.fixture.ts';
import { STAGES } from './stages.ts';
import { sendWave } from './waves.ts';

const WAVES = STAGES.flatMap(({ script }) => script.filter((cue) => 'formation' in cue));

function kindsIn({ formation }: (typeof WAVES)[number]) {
  return [...FORMATIONS[formation].rows.join('')].flatMap((letter) => LETTERS[letter] ?? []);
}

function beatBoss(game: Scene): void {
  game.duel().boss.health = 1;
  game.until('stage-clear', { bomb: 1 });
}

describe('the scripts', () => {
  test('every formation is a rectangle of known letters, and is used', () => {
    for (const { rows } of Object.values(FORMATIONS)) {
      expect(new Set(rows.map((row) => row.length)).size).toBe(1);
      expect([...rows.join('')].filter((letter) => letter !== '.' && !LETTERS[letter])).toEqual([]);
    }
    expect(new Set(WAVES.map(({ formation }) => formation))).toEqual(new Set(Object.keys(FORMATIONS)));
  });

  test('each kind of robot first comes alone, but for the drones', () => {
    for (const kind of Object.values(LETTERS).filter((each) => each !== 'drone')) {
      expect(WAVES.map(kindsIn).find((kinds) => kinds.includes(kind))).toEqual([kind]);
    }
  });

  test('every carrier has cargo', () => {
    expect(WAVES.filter((wave) => kindsIn(wave).includes('carrier') && !wave.cargo)).toEqual([]);
  });

  test.each(STAGES)('$name is in order, and has rests', ({ script }) => {
    const gaps = script.slice(1).map(({ tick }, index) => tick - (script[index]?.tick ?? 0));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0);
    expect(gaps.filter((gap) => gap >= ticksIn(5)).length).toBeGreaterThanOrEqual(2);
  });

  test.each([1, 2, 3, 4, 5])(
    'left alone, the robots of stage %i keep within reach, and all leave',
    (stage) => {
      const game = new Scene('onslaught', stage).ghostly();
      const strays = new Set();
      while (game.state.phase !== 'alarm' && game.state.ticks < ticksIn(120)) {
        for (const { kind, y } of game.tick().state.robots) {
          if (Math.abs(y - 450) + ROBOTS[kind].height / 2 > 450) strays.add(kind);
        }
      }
      expect([...strays]).toEqual([]);
      expect(game.state.phase).toBe('alarm');
    },
  );

  test('a formation enters in its shape, and its last robot carries an upgrade for the weapon in hand', () => {
    const game = onslaught().give('rockets');
    sendWave(game.state, { formation: 'wedge', lane: 4, cargo: 'upgrade' });
    const robots = game.wait(1).state.robots.toSorted((one, other) => one.y - other.y);
    expect(robots.map(({ x }) => Math.round(x))).toEqual([1605, 1485, 1365, 1485, 1605]);
    expect(robots.flatMap(({ cargo }) => cargo ?? [])).toEqual(['rockets']);
  });
});

describe('a run', () => {
  test('goes from title to waves, alarm, boss and the next stage, with a bonus for what is in hand', () => {
    const game = new Scene('onslaught').ghostly();
    expect(game.until('stage-start').stage).toBe(1);
    expect(game.until('boss-alarm').kind).toBe('iron-warden');
    expect(game.until('stage-clear', FIRE).points).toBe(3 * 2000 + 2 * 1000);
    expect(game.until('stage-start').stage).toBe(2);
    expect(lastStand.status(game.state).progress).toBe('Stage 2');
  });

  test('is won when the fifth boss falls', () => {
    const game = new Scene('onslaught', 5);
    beatBoss(game);
    game.until('won');
    expect(game.state).toMatchObject({ outcome: 'won', level: 5 });
  });

  test('that starts later has a weapon to match', () => {
    const levels = STAGES.map((_, index) => new Scene('onslaught', index + 1).hero.weaponLevel);
    expect(levels).toEqual([1, 2, 2, 3, 3]);
  });

  test.each([1, 2, 3])('that stands still and fires is lost by stage 2 (seed %i)', (seed) => {
    const game = new Scene('onslaught', 2, seed);
    game.until('lost', FIRE);
    expect(game.state.level).toBe(2);
  });
});

describe('co-op', () => {
  test('each hero has their own keys, lives and weapon, and they share one score', () => {
    const game = new Scene('coop').quiet().give('beam').hurt();
    for (const below of [0, 300]) game.place('drone', 900, below, { speed: 0 });
    game.tick(FIRE, FIRE).tick({}, { x: 8 }).wait(1);
    expect(game.state.heroes).toMatchObject([
      { x: 240, lives: 2, weapon: 'beam' },
      { lives: 3, weapon: 'blaster' },
    ]);
    expect(game.seat(1).x).toBeGreaterThan(240);
    expect(game.state.score).toBe(200);
  });

  test('enemies are tougher, and cargo is dropped for each hero', () => {
    const game = new Scene('coop').quiet();
    expect(game.place('carrier', 900, 0, { cargo: 'bomb' }).health).toBe(64);
    game.until('pickup-appear', FIRE);
    expect(game.state.pickups).toMatchObject([{ kind: 'bomb' }, { kind: 'bomb' }]);
  });

  test('a fallen hero does nothing, draws no fire, and returns at the next stage', () => {
    const game = new Scene('coop').quiet();
    const partner = game.seat(1);
    game.hurt(partner).hurt(partner).hurt(partner).tick({}, { x: 8, fire: 1 });
    expect(game.state).toMatchObject({
      outcome: 'unfinished',
      bullets: [],
      heroes: [{}, { x: 240, lives: 0 }],
    });
    game.place('shark', 1400, 280);
    expect(game.until('robot-warning').y).toBeLessThan(450);
    beatBoss(game);
    expect(game.until('hero-return').player).toBe(1);
    expect(game.state.level).toBe(2);
    expect(partner.lives).toBe(2);
  });

  test('it is lost when both have fallen', () => {
    const game = new Scene('coop').quiet();
    for (const hero of game.state.heroes) game.hurt(hero).hurt(hero).hurt(hero);
    expect(game.state.outcome).toBe('lost');
  });
});
