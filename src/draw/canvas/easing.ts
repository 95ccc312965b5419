import { clamp } from '../../engine/geometry.ts';

/** How far a value has come between two others, from 0 to 1. */
export function progressOf(value: number, from: number, to: number): number {
  return clamp((value - from) / (to - from), 0, 1);
}

/** Fast at first, and settling at 1. */
export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** Closes on a target alike at any frame rate. At a `rate` of 1, two thirds of the gap go in a second. */
export function approach(value: number, target: number, rate: number, seconds: number): number {
  return target + (value - target) * Math.exp(-rate * seconds);
}

/** Swells from 0 to 1 and back, so many times a second. */
export function pulse(seconds: number, hertz: number): number {
  return (1 - Math.cos(2 * Math.PI * hertz * seconds)) / 2;
}

/** The clock of idle animations, which reduced motion stops. */
export function idleSeconds(frame: { readonly seconds: number; readonly reducedMotion: boolean }): number {
  return frame.reducedMotion ? 0 : frame.seconds;
}
