import { ticksIn } from './time.ts';

/** How late a person acts on what they see. Every game's `human` bot is this late. */
export const REACTION_TICKS = ticksIn(0.25);

/** Returns a function that is given a value each tick, and gives it back so many ticks later. */
export function createDelay<Value>(ticks: number, meanwhile: Value): (value: Value) => Value {
  const waiting = Array.from({ length: ticks }, () => meanwhile);
  return (value) => {
    waiting.push(value);
    return waiting.shift() ?? meanwhile;
  };
}
