import type { PadButton } from '../../cartridge/controls.ts';
import type { Direction } from '../../steering/steering.ts';

/** In the order of the standard mapping. */
export const PAD_BUTTONS: readonly PadButton[] = [
  'south',
  'east',
  'west',
  'north',
  'left-bumper',
  'right-bumper',
  'left-trigger',
  'right-trigger',
  'select',
  'start',
  'left-stick',
  'right-stick',
  'up',
  'down',
  'left',
  'right',
];

export interface PadInHand {
  /** What is printed on that button of this make of pad: "A", "Cross", "LB". */
  labelOf(button: PadButton): string;
}

/** The moving stick, pushed far enough one way to count as a press. */
export type StickPush = `stick-${Direction}`;

export type PadInput = PadButton | StickPush;
