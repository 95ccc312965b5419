// Gives each finger its job, by where it lands and by the game's scheme.
import type { Sticks } from '../../cabinet/control-panel.ts';
import type { TouchDeck } from '../../cabinet/screen.ts';
import type { Point } from '../../engine/geometry.ts';
import { type Grip, holdGrip, PointerRelay, type Report, tapGrip } from './grips.ts';
import { type Stick, stickGrip, tiltOf } from './stick.ts';

type Side = keyof Sticks;

/** A finger that rests on the field for longer is steering. */
const LONGEST_TAP_MS = 400;

export class Thumbs {
  readonly sticks = new Map<Side, Stick>();
  /** The round buttons that are down, by id. */
  readonly held = new Set<string>();
  hasSteered = false;
  private readonly pointer: PointerRelay;

  constructor(
    /** The cabinet makes a new one for each display. */
    public deck: TouchDeck,
    report: Report,
    private readonly changed: () => void,
  ) {
    const { gesture } = deck.scheme;
    this.pointer = new PointerRelay(report, gesture === 'slide' || gesture === 'drag');
  }

  gripsAt(target: Element, landing: Point): Grip[] {
    const button = target.closest('button');
    if (button) return [this.buttonGrip(button, landing)];
    if (!target.closest('.hall') || target.closest('.tray')) return [];
    this.hasSteered = true;
    if (this.deck.scheme.gesture === 'sticks') return this.stickGrips(landing);
    return [this.pointer.grip(landing), tapGrip(landing, () => this.deck.tap(), LONGEST_TAP_MS)];
  }

  private buttonGrip(element: HTMLButtonElement, landing: Point): Grip {
    const round = this.deck.buttons.find(({ id, sign }) => sign && id === element.dataset.control);
    // A browser clicks for a lone finger only, and the other thumb is usually steering.
    if (!round) return tapGrip(landing, () => element.click());
    // Even one that looks disabled: its look is a moment old, and the rules know best.
    const letGo = round.hold();
    this.held.add(round.id);
    return holdGrip(() => {
      letGo();
      this.held.delete(round.id);
      this.changed();
    });
  }

  private stickGrips(landing: Point): Grip[] {
    const side: Side = landing.x < window.innerWidth / 2 ? 'left' : 'right';
    if (this.sticks.has(side)) return [];
    const show = (stick: Stick | undefined): void => {
      if (stick) this.sticks.set(side, stick);
      else this.sticks.delete(side);
      this.deck.tilt(side, tiltOf(stick));
      this.changed();
    };
    return [stickGrip(landing, show)];
  }
}
