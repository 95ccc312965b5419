import { describe, expect, it } from 'vitest';
import { ballSpeed, DOWN } from '../ball.ts';
import { BOSS_IDS, Duel, duel } from './duel.fixture.ts';
import { clearanceOf } from './fair-play.ts';

/** A ball that drops straight onto a place in so many ticks. */
function dropBall(fight: Duel, x: number, ticks: number) {
  const { state } = fight;
  return fight.addBall(x, state.paddle.y - 0.32 - (ticks * ballSpeed(state)) / 2, 0, DOWN);
}

describe.each(BOSS_IDS)("the %s's attack", (id) => {
  const warned = () => duel(id).upTo('attack-warn');

  it('never comes while the ball waits to be served', () => {
    expect(new Duel(id).wait(20).count('attack-warn')).toBe(0);
  });

  it('marks the paddle over a second ahead, and costs one life if it stays', () => {
    const fight = warned();
    expect(fight.attack.target).toBe(fight.paddleX);
    expect(fight.wait(1.3).state.lives).toBe(5);
    expect(fight.upTo('attack-hit').wait(2).state.lives).toBe(4);
  });

  it.each([
    ['misses a paddle just off its mark', 0.01, 5],
    ['hits a paddle just on its mark', -0.01, 4],
  ])('%s', (_, gap, lives) => {
    const fight = warned();
    fight.state.paddle.x += clearanceOf(fight.state, fight.attack) + gap;
    expect(fight.upTo('attack-strike').wait(2).state.lives).toBe(lives);
  });

  it('spares a paddle that must stand on the mark to meet the ball, and leaves it time to step off', () => {
    for (const lateTicks of [-20, -8, 0, 8, 16, 24]) {
      const fight = warned();
      const leadTicks = Math.max(10, 2 - lateTicks);
      fight.tick({}, fight.attack.ticks - leadTicks);
      dropBall(fight, fight.paddleX, leadTicks + lateTicks);
      fight.boss.parts = fight.boss.parts.filter(({ role }) => role !== 'guard');
      fight.upTo('paddle-bounce').wait(0.25).tick({ move: 8 }, 12).wait(1);
      expect(fight.state.lives, `a ball ${lateTicks} ticks after the strike`).toBe(5);
    }
  });

  it('is not put off by a ball that comes down far from it', () => {
    const fight = warned();
    fight.tick({}, fight.attack.ticks - 20);
    dropBall(fight, 5, 20);
    expect(fight.tick({}, 20).state.lives).toBe(4);
  });

  it('leaves room for the paddle between the marks of a volley', () => {
    for (const x of [1, 14, 30, 60]) {
      const fight = duel(id).woundTo(1);
      fight.state.paddle.x = x;
      let most = 0;
      for (let volley = 0; volley < 3; volley++) {
        const { attacks } = fight.upTo('attack-warn').boss;
        const marks = attacks.toSorted((one, other) => one.target - other.target);
        const gaps = marks
          .slice(1)
          .map(({ target, width }, index) => target - (marks[index]?.target ?? 0) - width);
        expect(Math.min(...gaps)).toBeGreaterThan(fight.state.paddle.width + 7);
        most = Math.max(most, marks.length);
        fight.boss.attacks = [];
      }
      expect(most).toBeGreaterThan(1);
    }
  });
});

describe('an attack that burns on', () => {
  it.each(['serpent', 'eclipse'] as const)("goes out when the %s bars the paddle's way to the ball", (id) => {
    const fight = duel(id).upTo('attack-warn');
    fight.state.paddle.x = 55;
    expect(fight.upTo('attack-strike').tick({}, 5).boss.attacks).toHaveLength(1);
    dropBall(fight, 10, 40);
    expect(fight.tick().boss.attacks).toEqual([]);
    expect(fight.count('attack-foiled')).toBe(1);
  });

  it('holds its fire, if it is a beam, until the ball is away', () => {
    const fight = duel('eclipse').upTo('attack-warn');
    fight.tick({}, fight.attack.ticks - 15);
    dropBall(fight, fight.paddleX, 15);
    expect(fight.tick({}, 35).count('attack-strike')).toBe(0);
    expect(fight.upTo('attack-strike').count('attack-foiled')).toBe(0);
  });
});
