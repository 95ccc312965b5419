import { createRandom, randomBetween } from '../../engine/random.ts';
import type { Wave } from './notation.ts';

/** `phase` runs from 0 to 1 in a cycle, and gains `stride` with each sample. */
type Oscillator = (phase: number, stride: number) => number;

const PULSE_WIDTH = 0.25;

/** Rounds off a jump at phase 0 over two samples (PolyBLEP). A sharp one would alias into a harsh whine. */
function roundedJump(phase: number, stride: number): number {
  if (phase < stride) {
    const after = 1 - phase / stride;
    return -after * after;
  }
  if (phase > 1 - stride) {
    const before = 1 - (1 - phase) / stride;
    return before * before;
  }
  return 0;
}

function saw(phase: number, stride: number): number {
  return 2 * phase - 1 - roundedJump(phase, stride);
}

/** The difference of two saws, which has no constant offset at any width. */
function rectangle(width: number): Oscillator {
  return (phase, stride) => {
    const later = phase + width;
    return saw(phase, stride) - saw(later < 1 ? later : later - 1, stride);
  };
}

function noise(): Oscillator {
  const random = createRandom(0);
  return () => randomBetween(random, -1, 1);
}

export const OSCILLATORS: Readonly<Record<Wave, () => Oscillator>> = {
  sine: () => (phase) => Math.sin(2 * Math.PI * phase),
  triangle: () => (phase) => 1 - 4 * Math.abs(phase - 0.5),
  square: () => rectangle(0.5),
  pulse: () => rectangle(PULSE_WIDTH),
  saw: () => saw,
  noise,
};
