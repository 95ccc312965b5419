// Strict readers for data from outside. Each returns the value, typed, or refuses it by name.
import type { Range } from './game.ts';
import { Refusal } from './refusal.ts';

const LONGEST_QUOTE = 40;

/** JSON escapes only the first 32 control characters, and a terminal obeys others too. */
function escaped(control: string): string {
  return `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function refuse(name: string, expected: string, value: unknown, advice = ''): never {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  const found = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  throw new Refusal(`${name}: expected ${expected}, found ${found.replace(/\p{Cc}/gu, escaped)}${advice}`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An object with no other keys than those given. */
export function expectRecord(name: string, value: unknown, keys: readonly string[]): Record<string, unknown> {
  if (!isRecord(value)) refuse(name, 'an object', value);
  const stranger = Object.keys(value).find((key) => !keys.includes(key));
  if (stranger !== undefined) refuse(name, keys.length > 0 ? `only ${keys.join(', ')}` : 'none', stranger);
  return value;
}

/** To a person, `found "24"` looks like just what was expected. */
function refuseNumber(name: string, expected: string, value: unknown): never {
  const isQuoted = typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value);
  return refuse(name, expected, value, isQuoted ? '; write it without quotes' : '');
}

export function expectNumber(name: string, value: unknown, { min, max }: Range): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  return refuseNumber(name, `a number from ${min} to ${max}`, value);
}

export function expectInteger(name: string, value: unknown, { min, max }: Range): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  return refuseNumber(name, `a whole number from ${min} to ${max}`, value);
}

export function expectList(name: string, value: unknown, { min, max }: Range): readonly unknown[] {
  if (Array.isArray(value) && value.length >= min && value.length <= max) return value;
  return refuse(name, min === max ? `a list of ${min}` : `a list of ${min} to ${max}`, value);
}

export function expectText(name: string, value: unknown, maxLength: number): string {
  if (typeof value === 'string' && value.length <= maxLength) return value;
  return refuse(name, `text of at most ${maxLength} characters`, value);
}

export function expectOneOf<Choice>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  return choices.find((choice) => choice === value) ?? refuse(name, `one of ${choices.join(', ')}`, value);
}
