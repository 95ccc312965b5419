// Where a pad's buttons and sticks are. Without the standard mapping, that is a guess from how many it has.
import { PAD_BUTTONS } from '../../../cabinet/pads/buttons.ts';
import type { PadMake } from '../../../cabinet/pads/labels.ts';
import type { PadButton } from '../../../cartridge/controls.ts';

/** What is read of a `Gamepad`. */
export interface Snapshot extends Pick<Gamepad, 'id' | 'mapping' | 'axes'> {
  readonly buttons: readonly Pick<GamepadButton, 'pressed' | 'value'>[];
}

export type AxisPair = readonly [number, number];

export interface Wiring {
  readonly make: PadMake;
  /** By index. */
  readonly buttons: readonly (PadButton | undefined)[];
  readonly rightStick: AxisPair;
  /** Left and right, where they are axes that rest at -1. */
  readonly triggers?: AxisPair;
  /** A D-pad that is two axes. */
  readonly cross?: AxisPair;
  /** A D-pad that is one axis, whose eight values go round the compass. */
  readonly hat?: number;
}

/** By their USB vendor numbers, which browsers put in the id, or else by name. */
const MAKES: readonly (readonly [PadMake, RegExp])[] = [
  ['playstation', /\b0?54c\b|playstation|dualshock|dualsense/i],
  ['nintendo', /\b0?57e\b|nintendo|joy-con|pro controller/i],
];

const WITHOUT_D_PAD = PAD_BUTTONS.slice(0, PAD_BUTTONS.indexOf('up'));
const HAT_AXIS = 9;
const AXES_WITH_CROSS = 8;

/** As Linux's driver gives an Xbox pad, and its many copies. */
const LINUX_XBOX: Wiring = {
  make: 'xbox',
  buttons: [
    ...PAD_BUTTONS.slice(0, PAD_BUTTONS.indexOf('left-trigger')),
    ...(['select', 'start', undefined, 'left-stick', 'right-stick'] as const),
  ],
  rightStick: [3, 4],
  triggers: [2, 5],
  cross: [6, 7],
};

export function wiringOf({ id, mapping, axes, buttons }: Snapshot): Wiring {
  if (mapping === 'standard') {
    const [make = 'xbox'] = MAKES.find(([, pattern]) => pattern.test(id)) ?? [];
    return { make, buttons: PAD_BUTTONS, rightStick: [2, 3] };
  }
  const make = 'numbered';
  if (axes.length > HAT_AXIS) return { make, buttons: WITHOUT_D_PAD, rightStick: [2, 5], hat: HAT_AXIS };
  if (axes.length !== AXES_WITH_CROSS) return { make, buttons: PAD_BUTTONS, rightStick: [2, 3] };
  if (buttons.length === LINUX_XBOX.buttons.length) return LINUX_XBOX;
  return { make, buttons: WITHOUT_D_PAD, rightStick: LINUX_XBOX.rightStick, cross: LINUX_XBOX.cross };
}
