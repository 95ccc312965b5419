import type { Action, Controls, Hold, Pointer } from '../cartridge/controls.ts';
import type { Point } from '../engine/geometry.ts';
import { Latches } from './latches.ts';
import { bent, stretched } from './sensitivity.ts';

export interface PointerReport extends Point {
  /** `cancel`: the system has taken the finger, which must not count as its lifting. */
  readonly phase: 'move' | 'down' | 'up' | 'cancel';
  /** For a touch: where it is on the glass, in CSS pixels. */
  readonly finger?: Point | undefined;
}

/** A gamepad's two sticks. */
export interface Sticks {
  readonly left: Point;
  readonly right: Point;
}

const CENTRED: Point = { x: 0, y: 0 };

function isTilted({ x, y }: Point): boolean {
  return x !== 0 || y !== 0;
}

/** Gathers what the player does between two polls of a controller. */
export class ControlPanel implements Controls {
  nowMs = 0;
  pointer: Pointer | undefined;
  /** By player. */
  sticks: readonly Sticks[] = [];
  /** The sticks on a touch screen, which are the first player's. */
  thumbs: Sticks = { left: CENTRED, right: CENTRED };
  /** Whether a press stays on where no release is reported. Otherwise it is one step. */
  isLatching = true;
  /** 1 leaves sticks and fingers as they are. */
  sensitivity = 1;
  /** The actions used so far, whose keys need no more showing. */
  readonly used = new Set<string>();
  /** By key or pad button, since two of them may hold one action. */
  private readonly held = new Map<string, string>();
  private readonly presses = new Set<string>();
  private readonly latches = new Latches();
  private wasStruck = false;

  /** From a device that will report the release. */
  press(action: Action, source: string, isRepeat: boolean): void {
    this.held.set(source, action.id);
    if (!isRepeat || action.repeats) this.tap(action);
  }

  release(source: string): void {
    this.held.delete(source);
    // A terminal's first release is what shows that it has them, and the press before it latched.
    this.latches.clear();
  }

  /** From a device that will not. */
  strike(action: Action, nowMs: number): void {
    this.wasStruck = true;
    if (this.latches.hear(action, nowMs)) this.tap(action);
  }

  point({ x, y, phase, finger: touch }: PointerReport): void {
    const before = this.pointer;
    const finger = touch && stretched(touch, this.sensitivity);
    if (phase === 'cancel') {
      this.pointer = undefined;
      return;
    }
    this.pointer = {
      x,
      y,
      finger: finger && { ...finger, landing: (phase !== 'down' && before?.finger?.landing) || finger },
      moved: before?.moved === true || before?.x !== x || before.y !== y,
      pressed: before?.pressed === true || phase === 'down',
      down: phase === 'move' ? before?.down === true : phase === 'down',
    };
  }

  /** Whether any key or finger has been down since this was last asked. */
  checkBusy(): boolean {
    const isTouched =
      (this.pointer?.finger && this.pointer.down) || Object.values(this.thumbs).some(isTilted);
    const isBusy = this.wasStruck || this.held.size > 0 || isTouched;
    this.wasStruck = false;
    return isBusy;
  }

  /** For a pause or a lost focus, during which releases go unheard. */
  releaseAll(): void {
    this.held.clear();
    this.presses.clear();
    this.latches.clear();
    this.pointer = undefined;
    this.sticks = [];
    this.thumbs = { left: CENTRED, right: CENTRED };
  }

  /** Lets `read` see all that has happened since the last poll, once. */
  poll<Reading>(nowMs: number, read: (controls: Controls) => Reading): Reading {
    this.nowMs = nowMs;
    this.latches.age(nowMs);
    const reading = read(this);
    this.presses.clear();
    if (this.pointer?.moved || this.pointer?.pressed)
      this.pointer = { ...this.pointer, moved: false, pressed: false };
    return reading;
  }

  pressed(action: string): boolean {
    return this.presses.has(action);
  }

  hold(action: string): Hold {
    if (this.presses.has(action)) return 'down';
    for (const heldAction of this.held.values()) if (heldAction === action) return 'down';
    const hold = this.latches.hold(action);
    return hold === 'latched' && !this.isLatching ? 'up' : hold;
  }

  stick(player?: number): Point {
    return bent(this.tilted('left', player), this.sensitivity);
  }

  aimStick(player?: number): Point {
    return this.tilted('right', player);
  }

  unlatch(action: string): void {
    this.latches.release(action);
  }

  /** A press and its release at once, as from a button on the screen. */
  tap(action: Action): void {
    this.presses.add(action.id);
    this.used.add(action.id);
  }

  private tilted(side: keyof Sticks, player: number | undefined): Point {
    if (!player && isTilted(this.thumbs[side])) return this.thumbs[side];
    const sticks = this.sticks.map((pad) => pad[side]);
    return sticks.find((stick, seat) => (player ?? seat) === seat && isTilted(stick)) ?? CENTRED;
  }
}
