import { expect, it } from 'vitest';
import { Thrift } from './thrift.ts';

function onLink(rate: number) {
  const gauge = { rate, isSlow: rate < 60 };
  const thrift = new Thrift(gauge);
  /** Returns the colours that a true-colour terminal is left with. */
  const pass = (seconds: number, framesASecond: number, bytesASecond = 20_000) => {
    for (let tick = 0; tick < seconds * 60; tick++)
      thrift.noteFrame(tick % 60 < framesASecond ? bytesASecond / framesASecond : undefined);
    return thrift.limit('true');
  };
  return { gauge, thrift, pass };
}

it('steps down after two starved seconds, but not after one', () => {
  const { pass } = onLink(20);
  expect([pass(1, 5), pass(1, 40), pass(1, 5), pass(1, 5), pass(2, 5), pass(9, 5)].join()).toBe(
    'true,true,true,256,16,16',
  );
});

it('blames no fast link for dropped frames', () => {
  expect(onLink(500).pass(10, 5)).toBe('true');
});

it('never gives a terminal more colours than it has', () => {
  const { thrift, pass } = onLink(20);
  pass(2, 5);
  expect([thrift.limit('16'), thrift.limit('none')]).toEqual(['16', 'none']);
});

it('steps back up when there is room, and waits longer each time', () => {
  const { gauge, pass } = onLink(20);
  expect([pass(4, 5), pass(30, 50), pass(10, 60, 3000), pass(60, 60, 3000)].join()).toBe('16,16,256,256');
  gauge.isSlow = false;
  expect([pass(19, 60), pass(1, 60)].join()).toBe('256,true');
});
