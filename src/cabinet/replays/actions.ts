import type { Action } from '../../cartridge/controls.ts';
import { Bindings } from '../bindings.ts';
import type { Flow } from '../flow.ts';

/** Esc also opens the menu, and cannot be rebound. */
const ACTIONS: readonly Action[] = [
  { id: 'play', label: 'Pause and play', keys: ['Space', 'KeyP'], pad: 'south' },
  { id: 'back', label: 'Skip back', keys: ['ArrowLeft'], pad: 'left', repeats: true },
  { id: 'on', label: 'Skip on', keys: ['ArrowRight'], pad: 'right', repeats: true },
  { id: 'slower', label: 'Slower', keys: ['ArrowDown'], pad: 'down' },
  { id: 'faster', label: 'Faster', keys: ['ArrowUp'], pad: 'up' },
  { id: 'step-back', label: 'Step back', keys: ['Comma'], pad: 'left-trigger', repeats: true },
  { id: 'step-on', label: 'Step on', keys: ['Period'], pad: 'right-trigger', repeats: true },
  { id: 'last-event', label: 'Last event', keys: ['BracketLeft'], pad: 'left-bumper' },
  { id: 'next-event', label: 'Next event', keys: ['BracketRight'], pad: 'right-bumper' },
  { id: 'start', label: 'To the start', keys: ['Home'], pad: 'left-stick' },
  { id: 'end', label: 'To the end', keys: ['End'], pad: 'right-stick' },
  { id: 'race', label: 'Race', keys: ['KeyR'], pad: 'north' },
  { id: 'take-over', label: 'Take over', keys: ['KeyT'], pad: 'west' },
  { id: 'share', label: 'Share', keys: ['KeyS'], pad: 'select' },
  { id: 'menu', label: 'Menu', keys: ['F10'], pad: 'start' },
];

/** They are the same for every game. */
export function replayBindings({ settings }: Flow): Bindings {
  return new Bindings(settings, 'replay', ACTIONS, []);
}
