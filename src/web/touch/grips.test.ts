import { expect, test, vi } from 'vitest';
import { PointerRelay, tapGrip } from './grips.ts';
import { type Stick, stickGrip, tiltOf } from './stick.ts';

const at = (x: number, y = 0) => ({ x, y });

function twoFingers(handsBack: boolean) {
  const reports: string[] = [];
  const relay = new PointerRelay((phase, { x }) => reports.push(`${phase} ${x}`), handsBack);
  const [first, second] = [relay.grip(at(1)), relay.grip(at(50))];
  first.move(at(2));
  second.move(at(51));
  second.lift(at(51), 0);
  first.move(at(3));
  first.cancel();
  return reports;
}

test('the latest finger steers, and hands back to one that is still down', () => {
  expect(twoFingers(true)).toEqual(['down 1', 'down 50', 'move 51', 'down 2', 'move 3', 'cancel 3']);
});

test('where lifting chooses something, a finger that was passed over stays out', () => {
  expect(twoFingers(false)).toEqual(['down 1', 'down 50', 'move 51', 'up 51']);
});

test.each([
  { stray: 5, heldMs: 100, taps: 1 },
  { stray: 30, heldMs: 100, taps: 0 },
  { stray: 0, heldMs: 900, taps: 0 },
])('a finger that strays $stray px and back in $heldMs ms makes $taps taps', ({ stray, heldMs, taps }) => {
  const act = vi.fn();
  const grip = tapGrip(at(0), act, 400);
  grip.move(at(stray));
  grip.move(at(0));
  grip.lift(at(0), heldMs);
  expect(act).toHaveBeenCalledTimes(taps);
});

test('a stick ignores a tremor, turns back in a short way however far it was pulled, and centres when cancelled', () => {
  let stick: Stick | undefined;
  const grip = stickGrip(at(100), (shown) => {
    stick = shown;
  });
  const tilts = [103, 117, 400, 330].map((x) => {
    grip.move(at(x));
    return tiltOf(stick).x;
  });
  expect(tilts).toEqual([0, 0.5, 1, -1]);
  grip.cancel();
  expect(tiltOf(stick)).toEqual(at(0));
});
