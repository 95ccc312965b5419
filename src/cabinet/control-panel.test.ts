import { describe, expect, test } from 'vitest';
import { ControlPanel } from './control-panel.ts';

const LEFT = { id: 'left', label: '', keys: [], latch: 'move' };
const RIGHT = { id: 'right', label: '', keys: [], latch: 'move' };
const FIRE = { id: 'fire', label: '', keys: [], latch: 'fire' };
const STOP = { id: 'stop', label: '', keys: [], stops: ['move'] };

function holds(panel: ControlPanel, action: string, ...times: number[]) {
  return times.map((nowMs) => panel.poll(nowMs, (controls) => controls.hold(action)));
}

describe('with key releases', () => {
  test('a tap shorter than a tick counts once', () => {
    const panel = new ControlPanel();
    panel.press(LEFT, 'KeyA', false);
    panel.release('KeyA');
    expect(holds(panel, 'left', 0, 16)).toEqual(['down', 'up']);
  });

  test('an action stays down until the last of its keys is up', () => {
    const panel = new ControlPanel();
    panel.press(LEFT, 'KeyA', false);
    panel.press(LEFT, 'ArrowLeft', false);
    panel.release('KeyA');
    expect(holds(panel, 'left', 0, 16)).toEqual(['down', 'down']);
    panel.releaseAll();
    expect(holds(panel, 'left', 32)).toEqual(['up']);
  });

  test('a repeat presses only an action that asks for it', () => {
    const panel = new ControlPanel();
    panel.press(LEFT, 'KeyA', true);
    panel.press({ ...RIGHT, repeats: true }, 'KeyD', true);
    expect([panel.pressed('left'), panel.pressed('right')]).toEqual([false, true]);
  });

  test('a click shorter than a tick counts once', () => {
    const panel = new ControlPanel();
    for (const phase of ['down', 'up'] as const) panel.point({ x: 1, y: 2, phase });
    const read = () => panel.poll(0, ({ pointer }) => pointer);
    expect([read(), read()]).toMatchObject([
      { pressed: true, down: false },
      { pressed: false, moved: false },
    ]);
  });
});

describe('without key releases', () => {
  function repeating() {
    const panel = new ControlPanel();
    for (const nowMs of [0, 500, 533, 566]) {
      panel.strike(LEFT, nowMs);
      holds(panel, 'left', nowMs);
    }
    return panel;
  }

  test('there is no stall between a press and its first repeat', () => {
    const panel = new ControlPanel();
    panel.strike(LEFT, 0);
    expect(holds(panel, 'left', 0, 16, 499)).toEqual(['down', 'latched', 'latched']);
  });

  test('a repeating key is down, and up once its repeats cease', () => {
    expect(holds(repeating(), 'left', 590, 700)).toEqual(['down', 'up']);
  });

  test('firing does not stop movement, though it ends the repeats', () => {
    const panel = repeating();
    panel.strike(FIRE, 580);
    expect(holds(panel, 'left', 5000)).toEqual(['latched']);
  });

  test('the opposite key and the stop key end a move, and leave the firing on', () => {
    const panel = new ControlPanel();
    for (const action of [FIRE, LEFT, RIGHT]) panel.strike(action, 0);
    holds(panel, 'left', 0);
    expect([panel.hold('left'), panel.hold('right')]).toEqual(['up', 'latched']);
    panel.strike(STOP, 200);
    expect([panel.hold('right'), panel.hold('fire')]).toEqual(['up', 'latched']);
  });

  test('with latching turned off, a tap is one step and a held key still runs', () => {
    const panel = repeating();
    panel.isLatching = false;
    expect(holds(panel, 'left', 590)).toEqual(['down']);
    panel.strike(RIGHT, 600);
    expect(holds(panel, 'right', 600, 616)).toEqual(['down', 'up']);
  });
});
