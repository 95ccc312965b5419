import { describe, expect, test } from 'vitest';
import { IDLE_ATTENDANT } from '../../cartridge/attendant.fixture.ts';
import type { Controls, Hold, Pointer } from '../../cartridge/controls.ts';
import { cartridge } from './cartridge.ts';
import { DOWN } from './rules/ball.ts';
import type { BricksInput } from './rules/input.ts';
import { scene } from './rules/scene.fixture.ts';

const RESTING = { y: 0, moved: false, pressed: false, down: false };

/** Devices, a controller and a game, wired together. */
class Player implements Controls {
  readonly game = scene('1');
  readonly controller = cartridge.createController(IDLE_ATTENDANT);
  readonly holds = new Map<string, Hold>();
  private readonly presses = new Set<string>();
  pointer: Pointer | undefined;
  nowMs = 0;
  tilt = { x: 0, y: 0 };
  stick = () => this.tilt;

  pressed = (action: string) => this.presses.has(action);
  hold = (action: string) => this.holds.get(action) ?? (this.pressed(action) ? 'down' : 'up');

  unlatch(action: string) {
    if (this.holds.get(action) === 'latched') this.holds.delete(action);
  }

  press(action: string, hold?: Hold) {
    this.presses.add(action);
    if (hold) this.holds.set(action, hold);
    return this;
  }

  point(x: number, details: Partial<Pointer> = {}) {
    this.pointer = { ...RESTING, x, moved: true, ...details };
    return this;
  }

  play(ticks = 1): BricksInput[] {
    return Array.from({ length: ticks }, () => {
      const [input] = this.controller.poll(this.game.state, this) ?? [];
      this.game.tick(input);
      this.presses.clear();
      if (this.pointer) this.pointer = { ...RESTING, x: this.pointer.x };
      return input;
    });
  }

  moves(ticks: number) {
    return this.play(ticks).map((input) => input.move);
  }

  get prompt() {
    return this.controller.hud(this.game.state).prompt;
  }
}

describe('steering', () => {
  test('the shortest tap moves the paddle paddle_speed columns', () => {
    const player = new Player();
    player.press('left').play(20);
    expect(player.game.paddleX).toBe(32);
  });

  test('a held key is full speed, and of two held keys the later wins', () => {
    const player = new Player();
    expect(player.press('right', 'down').moves(6)).toEqual([8, 8, 8, 8, 8, 8]);
    expect(player.press('left', 'down').moves(6)).toEqual([-8, -8, -8, -8, -8, -8]);
    player.holds.delete('left');
    expect(player.moves(1)).toEqual([8]);
  });

  test('a latched key steps, then glides without a stall until a wall', () => {
    const player = new Player();
    expect(player.press('right', 'latched').moves(6)).toEqual([8, 8, 8, 8, 3, 3]);
    expect(player.moves(120).at(-1)).toBe(0);
    expect(player.game.paddleX).toBe(65.5);
  });

  test('a glide ends when a lost ball recentres the paddle', () => {
    const player = new Player();
    player.game.throwBall(60, 22, 0, DOWN);
    player.press('left', 'latched').play(40);
    expect([player.game.state.lives, player.game.paddleX]).toEqual([4, 36]);
  });

  test('the stick steers by its tilt, though it also presses a direction', () => {
    const player = new Player();
    player.tilt = { x: 0.5, y: 0 };
    expect(player.press('right', 'down').moves(2)).toEqual([4, 4]);
  });

  test('whichever of keys and pointer was used last steers', () => {
    const player = new Player();
    player.press('right', 'latched').play(5);
    player.point(20.25).play(30);
    expect(player.game.paddleX).toBe(20.25);
    player.press('left').play(30);
    expect(player.game.paddleX).toBe(16.25);
  });

  test('a pointer beyond the board gives an input in range', () => {
    expect(new Player().point(-30).play()[0].x).toBe(0);
    expect(new Player().point(9000).play()[0].x).toBe(72 * 4);
  });
});

describe('buttons', () => {
  test('a click launches and fires', () => {
    expect(new Player().point(36, { pressed: true }).play(2)).toMatchObject([
      { launch: 1, fire: 1 },
      { launch: 0, fire: 0 },
    ]);
  });

  test('latched fire goes on while the paddle moves', () => {
    const inputs = new Player().press('fire', 'latched').press('left', 'latched').play(10);
    expect(inputs.at(-1)).toMatchObject({ fire: 1, move: -3 });
  });

  test('a waiting ball asks to be launched', () => {
    const player = new Player();
    expect(player.prompt).toContain('{launch}');
    player.press('launch').play();
    expect(player.prompt).toBeUndefined();
  });

  test('the first skip needs a second press, and later ones do not', () => {
    const player = new Player();
    player.press('skip').play(60);
    expect([player.game.state.level, player.prompt]).toEqual([0, expect.stringContaining('{skip}')]);
    player.press('skip').play();
    expect([player.game.state.level, player.prompt]).toEqual([1, expect.stringContaining('{launch}')]);
    player.press('skip').play();
    expect(player.game.state.level).toBe(2);
  });

  test('moving on needs no second press', () => {
    const player = new Player();
    player.game.state.canMoveOn = true;
    player.press('skip').play();
    expect([player.game.state.phase, player.game.state.hasSkipped]).toEqual(['cleared', false]);
  });

  test('an unconfirmed skip is forgotten after three seconds', () => {
    const player = new Player();
    player.press('skip').play(181);
    player.press('skip').play();
    expect(player.game.state.hasSkipped).toBe(false);
  });
});
