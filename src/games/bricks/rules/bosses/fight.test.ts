import { describe, expect, it } from 'vitest';
import { DOWN } from '../ball.ts';
import { BOLTS_A_WOUND } from './blows.ts';
import { glanceOffPart, isInside, partInTheWay } from './contact.ts';
import { BOSS_IDS, Duel, duel } from './duel.fixture.ts';
import { ENTRANCE_TICKS, partsOf, weakPartOf } from './parts.ts';
import { BOSSES } from './table.ts';

describe.each(BOSS_IDS)('the %s', (id) => {
  const bared = () => {
    const fight = duel(id);
    fight.boss.parts = fight.boss.parts.filter(({ role }) => role !== 'guard');
    return fight;
  };

  it('comes down from above the board, and cannot be met until it has', () => {
    const fight = new Duel(id);
    const weak = weakPartOf(fight.boss);
    const isMet = () => partInTheWay(fight.boss, { x: weak.x, y: 21 }, { x: 0, y: -30 }) !== undefined;
    expect(weak.y).toBeLessThan(0);
    expect(fight.tick({}, ENTRANCE_TICKS - 1) && isMet()).toBe(false);
    expect(fight.tick() && isMet()).toBe(true);
  });

  it('is wounded by a ball at its weak part, which it turns back', () => {
    const fight = bared();
    const ball = fight.throwAt(weakPartOf(fight.boss));
    fight.tick({}, 3);
    expect(fight.boss.health).toBe(BOSSES[id].health - 1);
    expect(ball.dy).toBeGreaterThan(0);
  });

  it('cannot be wounded again while it flinches', () => {
    const fight = duel(id);
    const weak = weakPartOf(fight.boss);
    expect(fight.strike(weak).wait(0.7).strike(weak).count('boss-hit')).toBe(1);
    expect(fight.wait(0.1).strike(weak).count('boss-hit')).toBe(2);
  });

  it('stops laser bolts, which add up to a wound', () => {
    const fight = bared();
    const weak = weakPartOf(fight.boss);
    for (let bolt = 0; bolt < BOLTS_A_WOUND; bolt++) {
      expect(fight.count('boss-hit')).toBe(0);
      fight.state.bolts.push({ x: weak.x, y: weak.y + weak.radius / 2 + 0.2 });
      expect(fight.tick().state.bolts).toEqual([]);
    }
    expect(fight.count('boss-hit')).toBe(1);
  });

  it('begins a phase at each third of its health, and slows the ball for it', () => {
    const fight = duel(id);
    const third = BOSSES[id].health / 3;
    fight.state.pace = 1.4;
    const phases = [2 * third + 1, 2 * third, third + 1, third].map((left) => fight.woundTo(left).boss.phase);
    expect(phases).toEqual([0, 1, 1, 2]);
    expect(fight.state.pace).toBe(1);
  });

  it('drops a gift for being knocked about by the ball', () => {
    const fight = duel(id);
    const { knocksAGift, gifts } = BOSSES[id];
    for (let knock = 0; knock < knocksAGift; knock++) {
      expect(fight.state.capsules).toEqual([]);
      const part = fight.boss.parts.find(({ role }) => role !== 'weak');
      if (part) fight.strike(part);
    }
    expect(gifts).toContain(fight.state.capsules[0]?.power);
  });

  it('clears the stage when beaten, with no attack left in the air', () => {
    const fight = duel(id).upTo('attack-warn').woundTo(0).tick();
    expect([fight.count('boss-down'), fight.count('level-clear')]).toEqual([1, 1]);
    expect(fight.boss.attacks).toEqual([]);
  });
});

describe('a part', () => {
  it('sends a ball away from itself, wherever and however it is met', () => {
    const fight = duel('queen');
    const queen = fight.part('queen');
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.1) {
      const [x, y] = [Math.cos(angle), Math.sin(angle)];
      for (const [sideways, vertical] of [-0.85, -0.3, 0, 0.6].flatMap((dx) => [
        [dx, 1],
        [dx, -1],
      ])) {
        const ball = fight.addBall(queen.x + x * 5.2, queen.y + y * 2.6, sideways, vertical);
        glanceOffPart(ball, queen);
        expect(ball.dx * x + ball.dy * y).toBeGreaterThan(0);
      }
    }
  });

  it('that runs into a ball turns it once, and leaves it where it is', () => {
    const fight = duel('serpent');
    const head = fight.part('head');
    fight.state.speed = 1e-9;
    const ball = fight.addBall(head.x + head.vx * 40, head.y + head.vy * 40, -0.8, DOWN);
    const { x, y } = ball;
    fight.upTo('part-clang').tick({}, 10);
    expect(isInside(head, ball)).toBe(true);
    expect(fight.count('part-clang')).toBe(1);
    expect([ball.x, ball.y]).toEqual([expect.closeTo(x), expect.closeTo(y)]);
  });
});

describe('the Honey Queen', () => {
  it('mends the comb beneath her, and rebuilds all of it for a new phase', () => {
    const fight = duel('queen');
    const cells = partsOf(fight.boss, 'comb');
    for (const cell of cells) fight.strike(cell, 'laser');
    expect(partsOf(fight.wait(2.5).boss, 'comb')).toHaveLength(1);
    expect(Math.abs(fight.part('comb').x - fight.part('queen').x)).toBeLessThan(5);
    expect(partsOf(fight.woundTo(10).boss, 'comb')).toHaveLength(cells.length);
  });

  it('never builds on a ball', () => {
    const fight = duel('queen');
    const cell = fight.part('comb', 3);
    fight.strike(cell).addBall(cell.x, cell.y);
    expect(partsOf(fight.woundTo(10).boss, 'comb').map(({ slot }) => slot)).not.toContain(cell.slot);
  });

  it('sends a drone to dive, and at first has no attack while her drones are popped', () => {
    expect(duel('queen').upTo('attack-warn').attack.kind).toBe('drone');
    const fight = duel('queen');
    for (let second = 0; second < 20; second++) {
      for (const drone of partsOf(fight.wait(1).boss, 'drone')) fight.strike(drone, 'laser');
    }
    expect(fight.count('part-break')).toBeGreaterThan(5);
    expect(fight.count('attack-warn')).toBe(0);
  });
});

describe('the Iron Serpent', () => {
  it('is unhurt by blows to its armour, which swell its tail until the next wound', () => {
    const fight = duel('serpent');
    const tail = fight.part('tail');
    const { radius } = tail;
    fight.strike(fight.part('head')).strike(fight.part('segment'));
    expect(fight.boss.health).toBe(9);
    expect(tail.radius).toBeCloseTo(radius + 0.6);
    fight.strike(tail);
    expect(tail.radius).toBe(radius);
  });

  it('gets shorter and quicker', () => {
    const fight = duel('serpent');
    const measure = () => {
      const { vx, vy } = fight.tick().part('head');
      return [partsOf(fight.boss, 'segment').length, Math.round(Math.hypot(vx, vy * 2) * 60)];
    };
    expect(measure()).toEqual([11, 9]);
    fight.woundTo(1);
    expect(measure()).toEqual([3, 16]);
  });
});

describe('the Eclipse', () => {
  it('loses a plate to two blows, and has new rings in each phase', () => {
    const fight = duel('eclipse');
    const plate = fight.part('plate');
    expect(fight.strike(plate).boss.parts).toContain(plate);
    expect(partsOf(fight.strike(plate).boss, 'plate')).toHaveLength(19);
    expect(partsOf(fight.woundTo(8).boss, 'plate')).toHaveLength(25);
  });

  it('turns its rings against each other, and halts them while it fires', () => {
    const fight = duel('eclipse');
    const core = fight.part('core');
    const spins = () =>
      [fight.part('plate'), fight.part('plate', -1)].map(({ x, y, vx, vy }) =>
        Math.sign((x - core.x) * (vy - core.vy) - (y - core.y) * (vx - core.vx) + 0),
      );
    fight.tick();
    expect(spins()).toEqual([-1, 1]);
    fight.upTo('attack-warn').tick();
    expect(spins()).toEqual([0, 0]);
  });
});
