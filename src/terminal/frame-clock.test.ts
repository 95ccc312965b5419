import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { FrameTimer, TickClock } from '../cabinet/clock.ts';
import { FrameClock } from './frame-clock.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('gives every frame exactly one tick', () => {
  const [timer, ticks] = [new FrameTimer(), new TickClock()];
  const dealt: number[] = [];
  new FrameClock((nowMs) => dealt.push(ticks.advance(timer.measure(nowMs))) > 0).request();
  vi.advanceTimersByTime(10_005);
  expect(dealt.slice(1)).toEqual(Array(600).fill(1));
});

it('is not hurried by requests', () => {
  const frame = vi.fn(() => true);
  const clock = new FrameClock(frame);
  for (let ms = 0; ms < 990; ms++) {
    clock.request();
    vi.advanceTimersByTime(1);
  }
  expect(frame).toHaveBeenCalledTimes(60);
});

it('keeps no timer at rest', () => {
  const frame = vi.fn(() => false);
  new FrameClock(frame).request();
  vi.advanceTimersByTime(1000);
  expect(frame).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});
