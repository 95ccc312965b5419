import type { Action } from '../../cartridge/controls.ts';
import { DIRECTIONS, type Direction, WALK_KEYS } from '../../steering/steering.ts';
import { DOWN, LEFT, RIGHT, UP, type Way } from './rules/ways.ts';

export const WAY_OF: Readonly<Record<Direction, Way>> = { up: UP, left: LEFT, down: DOWN, right: RIGHT };

export const ACTIONS: readonly Action[] = [
  ...DIRECTIONS.map((way): Action => {
    const keys = WALK_KEYS[way].toReversed();
    return { id: way, label: `Move ${way}`, keys, pad: way, hint: 'Move', latch: 'walk' };
  }),
  { id: 'stop', label: 'Stop', keys: ['KeyX'], hint: 'Stop', stops: ['walk'] },
  // Its button shows its key.
  { id: 'pencil', label: 'Throw', keys: ['Space'], pad: 'south' },
];
