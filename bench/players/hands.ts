// A model of a person's hands, which work the real control panel no faster or steadier than a person can.
import type { ControlPanel } from '../../src/cabinet/control-panel.ts';
import type { Action } from '../../src/cartridge/controls.ts';
import type { Point } from '../../src/engine/geometry.ts';
import { createRandom, randomBetween, randomInteger } from '../../src/engine/random.ts';

/** What the player would like to be doing at this instant. */
export interface Wish {
  readonly actions: readonly string[];
  /** In the units of the field. */
  readonly pointer?: Point;
  readonly isHolding?: boolean;
  /** Again and again, for as long as it is wished. */
  readonly isClicking?: boolean;
}

/** A finger stays down, or up, for 80 to 200 ms at least: so a key is pressed up to six times a second. */
const FINGER_TICKS = { least: 5, most: 12 };
/** The mouse is drawn to its goal by a damped spring, which gets there in about a quarter of a second. */
const PULL = 0.06;
const DRAG = 0.4;
/** A hand on a mouse is never still: it is pushed by up to this many pixels each tick. */
const TREMOR_PIXELS = 1;
const BUTTON = 'mouse button';

export class Hands {
  presses = 0;
  private readonly random = createRandom(1);
  private readonly down = new Set<string>();
  private readonly busyUntil = new Map<string, number>();
  private readonly place = { x: 0, y: 0 };
  private readonly velocity = { x: 0, y: 0 };
  private ticks = 0;

  constructor(
    private readonly panel: ControlPanel,
    private readonly actions: readonly Action[],
    private readonly unitsPerPixel: number,
  ) {}

  /** Once a tick. */
  follow({ actions, pointer, isHolding = false, isClicking }: Wish): void {
    this.ticks += 1;
    for (const action of this.actions) {
      const isWanted = actions.includes(action.id);
      if (!this.movesFinger(action.id, isWanted)) continue;
      if (isWanted) this.panel.press(action, action.id, false);
      else this.panel.release(action.id);
    }
    if (!pointer) return;
    const place = { x: this.slide('x', pointer), y: this.slide('y', pointer) };
    const isWanted = isClicking ? !this.down.has(BUTTON) : isHolding;
    const change = isWanted ? 'down' : 'up';
    this.panel.point({ ...place, phase: this.movesFinger(BUTTON, isWanted) ? change : 'move' });
  }

  private movesFinger(key: string, isWanted: boolean): boolean {
    if (isWanted === this.down.has(key) || this.ticks < (this.busyUntil.get(key) ?? 0)) return false;
    this.busyUntil.set(key, this.ticks + randomInteger(this.random, FINGER_TICKS.least, FINGER_TICKS.most));
    if (isWanted) {
      this.down.add(key);
      this.presses += 1;
    } else {
      this.down.delete(key);
    }
    return true;
  }

  /** A mouse reports whole pixels. */
  private slide(axis: keyof Point, goal: Point): number {
    const { place, velocity, unitsPerPixel } = this;
    const tremor = randomBetween(this.random, -TREMOR_PIXELS, TREMOR_PIXELS) * unitsPerPixel;
    velocity[axis] += (goal[axis] - place[axis]) * PULL - velocity[axis] * DRAG + tremor;
    place[axis] += velocity[axis];
    return Math.round(place[axis] / unitsPerPixel) * unitsPerPixel;
  }
}
