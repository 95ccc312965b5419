import { describe, expect, it } from 'vitest';
import { Particles, type Spray } from './particles.ts';

const ORIGIN = { x: 0, y: 0 };
const exactly = (value: number) => ({ min: value, max: value });
const RIGHTWARDS: Spray = { count: 1, speed: exactly(10), life: exactly(2), heading: exactly(0) };

function onShow(particles: Particles<string>) {
  const shown: { look: string; x: number; y: number; progress: number }[] = [];
  particles.forEach(({ look, x, y }, progress) => {
    shown.push({ look, x, y, progress });
  });
  return shown;
}

describe('particles', () => {
  it('wait out their delay, fly, and end with their life', () => {
    const particles = new Particles<string>(9);
    particles.emit(ORIGIN, { ...RIGHTWARDS, delay: 1 }, 'spark');
    particles.advance(0.5);
    expect(onShow(particles)).toEqual([]);
    particles.advance(1);
    expect(onShow(particles)).toEqual([{ look: 'spark', x: 5, y: 0, progress: 0.25 }]);
    particles.advance(1.5);
    expect(onShow(particles)).toEqual([]);
  });

  it.each([60, 240])('fall and slow alike at %i frames a second', (rate) => {
    const particles = new Particles<string>(9);
    particles.emit(ORIGIN, { ...RIGHTWARDS, gravity: 2 }, 'shard');
    particles.emit(ORIGIN, { ...RIGHTWARDS, drag: 1 }, 'smoke');
    for (let frame = 0; frame < rate; frame++) particles.advance(1 / rate);
    const [shard, smoke] = onShow(particles);
    expect(shard?.y).toBeCloseTo(1, 1);
    expect((smoke?.x ?? 0) / 10).toBeCloseTo(1 - 1 / Math.E, 1);
  });

  it('drop the oldest beyond the limit', () => {
    const particles = new Particles<string>(2);
    for (const look of ['first', 'second', 'third']) particles.emit(ORIGIN, RIGHTWARDS, look);
    particles.advance(0);
    expect(onShow(particles).map(({ look }) => look)).toEqual(['second', 'third']);
  });

  it('do not give way to those that are still waiting', () => {
    const particles = new Particles<string>(1);
    particles.emit(ORIGIN, RIGHTWARDS, 'now');
    particles.emit(ORIGIN, { ...RIGHTWARDS, delay: 1 }, 'later');
    particles.advance(0.5);
    expect(onShow(particles).map(({ look }) => look)).toEqual(['now']);
    particles.advance(1);
    expect(onShow(particles).map(({ look }) => look)).toEqual(['later']);
  });
});
