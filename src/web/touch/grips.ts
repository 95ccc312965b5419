// What one finger does from its landing to its lifting. Places are in the window's CSS pixels.
import type { PointerReport } from '../../cabinet/control-panel.ts';
import type { Point } from '../../engine/geometry.ts';
import { distanceBetween } from '../../engine/heading.ts';

export interface Grip {
  move?(place: Point): void;
  lift(place: Point, heldMs: number): void;
  /** The system has taken the finger, or play has stopped. */
  cancel(): void;
}

/** A finger that strays further than this is not tapping. */
const TAP_WOBBLE = 12;

/** For something that lasts as long as the finger stays, wherever that slides to. */
export function holdGrip(letGo: () => void): Grip {
  return { lift: letGo, cancel: letGo };
}

/** Acts if the finger lifts where it landed, and soon enough. */
export function tapGrip(landing: Point, act: () => void, longestMs = Number.POSITIVE_INFINITY): Grip {
  let hasStrayed = false;
  return {
    move: (place) => {
      hasStrayed ||= distanceBetween(landing, place) > TAP_WOBBLE;
    },
    lift: (_, heldMs) => {
      if (!hasStrayed && heldMs <= longestMs) act();
    },
    cancel: () => undefined,
  };
}

export type Report = (phase: PointerReport['phase'], place: Point) => void;

/** A game has one pointer, which is the latest finger to land. */
export class PointerRelay {
  private fingers: { place: Point }[] = [];

  constructor(
    private readonly report: Report,
    /** Whether a finger that is still down takes over again when a later one goes. */
    private readonly handsBack: boolean,
  ) {}

  grip(landing: Point): Grip {
    const finger = { place: landing };
    const leads = (): boolean => this.fingers.at(-1) === finger;
    const end = (phase: 'up' | 'cancel', place: Point): void => {
      const hasLed = leads();
      this.fingers = this.fingers.filter((other) => other !== finger);
      const heir = this.fingers.at(-1);
      if (hasLed) this.report(heir ? 'down' : phase, heir?.place ?? place);
    };
    this.fingers = this.handsBack ? [...this.fingers, finger] : [finger];
    this.report('down', landing);
    return {
      move: (place) => {
        finger.place = place;
        if (leads()) this.report('move', place);
      },
      lift: (place) => end('up', place),
      cancel: () => end('cancel', finger.place),
    };
  }
}
