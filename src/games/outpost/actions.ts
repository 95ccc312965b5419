import type { Action } from '../../cartridge/controls.ts';
import { DIRECTIONS, type Direction, seatAction, WALK_KEYS } from '../../steering/steering.ts';
import { CRAFTED_KINDS, POWER_UPS } from './rules/power-up-kinds.ts';

export const PLAYER_SEAT = 0;
export const COMPANION_SEAT = 1;
export const ZAP = seatAction('zap', COMPANION_SEAT);

const FLY_KEYS: Readonly<Record<Direction, string>> = {
  up: 'KeyI',
  left: 'KeyJ',
  down: 'KeyK',
  right: 'KeyL',
};

/** A slot's action is named for the power-up in it. */
const BELT = CRAFTED_KINDS.map((kind, slot): Action => {
  return { id: kind, label: POWER_UPS[kind].name, keys: [`Digit${slot + 1}`] };
});

const PLAYER_ACTIONS: readonly Action[] = [
  ...DIRECTIONS.map((way): Action => {
    return { id: way, label: `Move ${way}`, keys: WALK_KEYS[way], pad: way, hint: 'Move', latch: 'walk' };
  }),
  { id: 'stop', label: 'Stop', keys: ['KeyX'], hint: 'Stop', stops: ['walk'] },
  { id: 'dodge', label: 'Dodge', keys: ['Space'], pad: 'south', hint: 'Dodge' },
  { id: 'strike', label: 'Strike', keys: ['KeyE'], pad: 'west', hint: 'Strike' },
  { id: 'interact', label: 'Use', keys: ['KeyF'], pad: 'north', hint: 'Use' },
  { id: 'auto-fire', label: 'Auto-fire on or off', keys: ['KeyQ'], pad: 'left-trigger', hint: 'Auto-fire' },
  ...BELT,
  { id: 'previous-slot', label: 'Previous slot', keys: ['BracketLeft'], pad: 'left-bumper' },
  { id: 'next-slot', label: 'Next slot', keys: ['BracketRight'], pad: 'right-bumper' },
  { id: 'use-slot', label: 'Use that slot', keys: ['Enter'], pad: 'right-trigger' },
];

const COMPANION_ACTIONS: readonly Action[] = [
  ...DIRECTIONS.map((way): Action => {
    const id = seatAction(way, COMPANION_SEAT);
    return { id, label: `Fly ${way} (P2)`, keys: [FLY_KEYS[way]], pad: way, hint: 'P2 Fly', latch: 'fly' };
  }),
  {
    id: seatAction('stop', COMPANION_SEAT),
    label: 'Stop (P2)',
    keys: ['Comma'],
    hint: 'P2 Stop',
    stops: ['fly'],
  },
  { id: ZAP, label: 'Zap (P2)', keys: ['KeyO'], pad: 'south', hint: 'P2 Zap' },
];

export const ACTIONS: readonly Action[] = [
  ...PLAYER_ACTIONS.map((action) => ({ ...action, player: PLAYER_SEAT })),
  ...COMPANION_ACTIONS.map((action) => ({ ...action, player: COMPANION_SEAT })),
];
