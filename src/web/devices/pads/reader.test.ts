import { expect, test } from 'vitest';
import { Reader } from './reader.ts';
import type { Snapshot } from './wiring.ts';

function pad(
  mapping: Snapshot['mapping'],
  axes: number[],
  count: number,
  values: Record<number, number> = {},
) {
  const buttons = Array.from({ length: count }, (_, index) => values[index] ?? 0);
  return { id: 'Pad', mapping, axes, buttons: buttons.map((value) => ({ value, pressed: value > 0.1 })) };
}

/** What is down in each snapshot in turn. */
function downs(...snapshots: Snapshot[]) {
  const reader = new Reader(snapshots[0]);
  return snapshots.map((snapshot) => [...reader.read(snapshot, false).down].join(' '));
}

function sticks(snapshot: Snapshot, isSwapped = false) {
  return new Reader(snapshot).read(snapshot, isSwapped).sticks;
}

test('a trigger counts from half way, and a tremor there is one press', () => {
  const pulls = [0.2, 0.6, 0.5, 0.6, 0.2].map((value) => pad('standard', [], 17, { 7: value }));
  expect(downs(...pulls)).toEqual(['', 'right-trigger', 'right-trigger', 'right-trigger', '']);
});

test('a stick rests in its dead zone, keeps its angle, and can be swapped', () => {
  const tilted = pad('standard', [0.1, -0.1, 0.9, 0.15], 17);
  const { left, right } = sticks(tilted);
  expect(left).toEqual({ x: 0, y: 0 });
  expect(right.y / right.x).toBeCloseTo(0.15 / 0.9);
  expect(sticks(tilted, true)).toEqual({ left: right, right: left });
  expect([...new Reader(tilted).read(tilted, true).down]).toEqual(['stick-right']);
});

test('an Xbox pad as Linux gives it has its triggers and D-pad on axes, and Start at 7', () => {
  const idle = pad('', [0, 0, -1, 0, 0, -1, 0, 0], 11);
  const busy = pad('', [0, 0, 1, 0, 0, -1, -1, 0], 11, { 7: 1 });
  expect(downs(idle, busy)).toEqual(['', 'start left-trigger left']);
  expect(sticks(idle).right).toEqual({ x: 0, y: 0 });
});

test('a hat is read round the compass, and not at rest', () => {
  const hats = [0, 9 / 7, 23 / 7, -1, -3 / 7, 3 / 7].map((hat) => pad('', [...Array(9).fill(0), hat], 12));
  expect(downs(...hats)).toEqual(['', '', '', 'up', 'right', 'down left']);
});

test('an unknown axis that has never been in the middle does not aim', () => {
  expect(sticks(pad('', [0, 0, -1, -1], 10)).right).toEqual({ x: 0, y: 0 });
});

test.each([
  ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', 'standard', 'playstation'],
  ['57e-2009-Pro Controller', 'standard', 'nintendo'],
  ['Xbox Wireless Controller', 'standard', 'xbox'],
  ['054c-0268-Sony PLAYSTATION(R)3 Controller', '', 'numbered'],
] as const)('%s with the mapping "%s" is labelled as %s', (id, mapping, make) => {
  expect(new Reader({ ...pad(mapping, [0, 0], 16), id }).make).toBe(make);
});
