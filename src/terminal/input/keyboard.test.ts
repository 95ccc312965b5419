import { expect, it } from 'vitest';
import type { KeyInput } from './events.ts';
import { bareKey } from './key-names.ts';
import { Keyboard } from './keyboard.ts';

const RELEASE: KeyInput = { kind: 'key', key: 'KeyA', phase: 'release', text: '', isShifted: false };

function answering(flags: number) {
  const keyboard = new Keyboard();
  keyboard.noteFlags(flags);
  return keyboard;
}

it('trusts releases only after one has come', () => {
  const keyboard = answering(31);
  expect(keyboard.reportsReleases).toBe(false);
  keyboard.noteKey(RELEASE);
  expect(keyboard.reportsReleases).toBe(true);
});

it('does not trust a terminal that reports releases for only some keys', () => {
  const keyboard = answering(3);
  keyboard.noteKey(RELEASE);
  expect(keyboard.reportsReleases).toBe(false);
});

it('stops trusting when bare keys come again', () => {
  const keyboard = answering(31);
  keyboard.noteKey(RELEASE);
  keyboard.noteKey(bareKey('a'));
  expect(keyboard.reportsReleases).toBe(false);
});

it('learns what is printed on a key', () => {
  const keyboard = answering(31);
  keyboard.noteKey({ ...RELEASE, label: 'Q' });
  expect(keyboard.labelOf('KeyA')).toBe('Q');
});
