import type { PadButton } from '../../cartridge/controls.ts';
import { PAD_BUTTONS } from './buttons.ts';

/** `numbered`: nothing is known of the pad, so its buttons go by their numbers. */
export type PadMake = 'xbox' | 'playstation' | 'nintendo' | 'numbered';

/** In the order of the standard mapping, as far as the D-pad. */
const PRINTED: Readonly<Record<PadMake, readonly string[]>> = {
  xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'L3', 'R3'],
  playstation: [
    'Cross',
    'Circle',
    'Square',
    'Triangle',
    'L1',
    'R1',
    'L2',
    'R2',
    'Share',
    'Options',
    'L3',
    'R3',
  ],
  nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', 'Minus', 'Plus', 'L3', 'R3'],
  numbered: [],
};

const D_PAD: Readonly<Partial<Record<PadButton, string>>> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
};

export function labelButton(button: PadButton, make: PadMake = 'xbox'): string {
  const index = PAD_BUTTONS.indexOf(button);
  return D_PAD[button] ?? PRINTED[make][index] ?? `Button ${index + 1}`;
}
