// Readers for the values of flags. Commander turns what they throw into a usage error.

import { InvalidArgumentError } from 'commander';
import { serverAddress } from '../cabinet/server-address.ts';
import type { Range } from '../engine/game.ts';
import { reasonOf } from '../engine/refusal.ts';

export function wholeNumber({ min, max }: Range): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

/** An unset variable in a script gives an empty word, which as a host would mean every network. */
export function someText(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Expected a value.');
  return text;
}

export function addToList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, someText(text)];
}

export function addOption(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const [, key, value] = /^([^=]+)=(-?\d+)$/.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError('Expected a name and a whole number: level=2.');
  return { ...earlier, [key]: Number(value) };
}

/** Date would read 30 February as a day in March, so a day must come back as it went in. */
export function calendarDay(text: string): string {
  if (new Date(text).toJSON()?.startsWith(`${text}T`)) return text;
  throw new InvalidArgumentError('Expected a date such as 2030-01-31.');
}

export function serverFlag(text: string): string {
  try {
    return serverAddress(text);
  } catch (error) {
    throw new InvalidArgumentError(`${reasonOf(error)}.`);
  }
}
