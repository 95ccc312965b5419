import type { Sticks } from '../../../cabinet/control-panel.ts';
import type { PadInput } from '../../../cabinet/pads/buttons.ts';
import type { PadMake } from '../../../cabinet/pads/labels.ts';
import type { Point } from '../../../engine/geometry.ts';
import type { Direction } from '../focus.ts';
import { type AxisPair, type Snapshot, type Wiring, wiringOf } from './wiring.ts';

const DEAD_ZONE = 0.2;
/** A stick or a trigger is pressed past the first, and stays so until the second, so that a tremor is one press. */
const PRESS_AT = 0.55;
const RELEASE_AT = 0.35;
const LEFT_STICK: AxisPair = [0, 1];
const CENTRED: Point = { x: 0, y: 0 };

/** From -1 to 1, in even steps. At rest a hat is beyond 1, or before its first report 0, which is no step. */
const COMPASS: readonly (readonly Direction[])[] = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];
const COMPASS_TOLERANCE = 0.1;

export interface Reading {
  readonly down: ReadonlySet<PadInput>;
  /** The left one moves, even where the player has swapped them. */
  readonly sticks: Sticks;
}

function pointAt(axes: readonly number[], [across, down]: AxisPair): Point {
  return { x: axes[across] ?? 0, y: axes[down] ?? 0 };
}

/** The dead zone is round, since one for each axis would pull an aim towards them. The tilt starts from 0 at its edge. */
function live({ x, y }: Point): Point {
  const tilt = Math.hypot(x, y);
  if (tilt <= DEAD_ZONE) return CENTRED;
  const scale = (Math.min(tilt, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt;
  return { x: x * scale, y: y * scale };
}

function pushesOf({ x, y }: Point): [Direction, number][] {
  return [
    ['left', -x],
    ['right', x],
    ['up', -y],
    ['down', y],
  ];
}

function hatDirections(value = 0): readonly Direction[] {
  const step = ((value + 1) / 2) * (COMPASS.length - 1);
  return (Math.abs(step - Math.round(step)) < COMPASS_TOLERANCE && COMPASS[Math.round(step)]) || [];
}

/** Reads one pad, from a new snapshot each time: a browser may never update an old one. */
export class Reader {
  private readonly wiring: Wiring;
  private down: ReadonlySet<PadInput> = new Set();
  /** What is only guessed to be the right stick could be a trigger, which never rests in the middle. */
  private hasRightStick: boolean;

  constructor(first: Snapshot) {
    this.wiring = wiringOf(first);
    this.hasRightStick = first.mapping === 'standard';
  }

  get make(): PadMake {
    return this.wiring.make;
  }

  read(snapshot: Snapshot, isSwapped: boolean): Reading {
    const sticks = this.sticksOf(snapshot, isSwapped);
    const depths = this.buttonDepths(snapshot);
    for (const [way, depth] of pushesOf(sticks.left)) depths.push([`stick-${way}`, depth]);
    const pressed = depths.filter(([input, depth]) => depth > (this.down.has(input) ? RELEASE_AT : PRESS_AT));
    this.down = new Set(pressed.map(([input]) => input));
    return { down: this.down, sticks };
  }

  private sticksOf({ axes }: Snapshot, isSwapped: boolean): Sticks {
    const left = live(pointAt(axes, LEFT_STICK));
    const guessed = live(pointAt(axes, this.wiring.rightStick));
    this.hasRightStick ||= guessed === CENTRED;
    const right = this.hasRightStick ? guessed : CENTRED;
    return isSwapped ? { left: right, right: left } : { left, right };
  }

  /** From 0 to 1. A trigger's `pressed` is true at the lightest touch, so its value counts where it has one. */
  private buttonDepths({ axes, buttons }: Snapshot): [PadInput, number][] {
    const { triggers, cross, hat } = this.wiring;
    const depths = buttons.flatMap(({ pressed, value }, index): [PadInput, number][] => {
      const button = this.wiring.buttons[index];
      return button ? [[button, value || Number(pressed)]] : [];
    });
    if (triggers) {
      const { x: left, y: right } = pointAt(axes, triggers);
      depths.push(['left-trigger', left], ['right-trigger', right]);
    }
    if (cross) depths.push(...pushesOf(pointAt(axes, cross)));
    if (hat !== undefined) for (const way of hatDirections(axes[hat])) depths.push([way, 1]);
    return depths;
  }
}
