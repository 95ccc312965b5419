import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Power } from './power.ts';

function switchOn(state: AudioContextState) {
  const output = {
    state,
    resume: vi.fn(async () => void Object.assign(output, { state: 'running' })),
    suspend: async () => void Object.assign(output, { state: 'suspended' }),
  };
  return { output, power: new Power(output) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('the output runs while it is needed, and a little longer', () => {
  const { output, power } = switchOn('suspended');
  power.need(true);
  power.wake();
  vi.runAllTimers();
  expect(output.state).toBe('running');
  power.need(false);
  expect(output.state).toBe('running');
  vi.runAllTimers();
  expect(output.state).toBe('suspended');
});

test('a gesture in silence wakes it only for a moment', () => {
  const { output, power } = switchOn('suspended');
  power.wake();
  expect(output.state).toBe('running');
  vi.runAllTimers();
  expect(output.state).toBe('suspended');
});

test('one that was interrupted is suspended in a hidden tab, and resumed after it', () => {
  const { output, power } = switchOn('running');
  power.need(true);
  output.state = 'interrupted';
  power.sleep();
  expect(output.state).toBe('suspended');
  power.need(true);
  expect(output.state).toBe('running');
});

test('a browser that holds sound back is asked again at a gesture, and not in every frame', () => {
  const { output, power } = switchOn('interrupted');
  output.resume.mockRejectedValue(new Error('not allowed'));
  for (let frame = 0; frame < 5; frame++) power.need(true);
  power.wake();
  expect(output.resume).toHaveBeenCalledTimes(2);
});
