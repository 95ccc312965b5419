import type { JSX } from 'preact';
import type { Gesture, TouchSign } from '../../cartridge/touch.ts';

const CROSS = 'M0-9V9M-9 0H9M-3-6L0-9L3-6M-3 6L0 9L3 6M-6-3L-9 0L-6 3M6-3L9 0L6 3';

/** Strokes around the origin, within 11 units of it. */
const STROKES: Readonly<Record<TouchSign | Gesture | 'turn', string>> = {
  dash: 'M3-7L10 0L3 7M-3-7L4 0L-3 7M-10-3H-7M-10 3H-7',
  slash: 'M9-9V-4L-1 5L-5 1L4-9ZM-8-1L1 8M-4 4L-8 8',
  hand: 'M-2 2V-8A2 2 0 0 1 2-8V-2L8 0V4L6 9H-2L-8 2A2 2 0 0 1-5 0Z',
  bomb: 'M-2-4A6.5 6.5 0 1 0-1.9-4ZM3-3L6-6M9-9L8.5-8.5M5-10V-9.5M10-5H9.5',
  pencil: 'M-9 9L-7.5 3L4.5-9L9-4.5L-3 7.5ZM1.5-6L6-1.5M-7.5 3L-3 7.5',
  slide: 'M-10 0H10M-6-4L-10 0L-6 4M6-4L10 0L6 4',
  drag: CROSS,
  swipe: 'M-9 8V0Q-9-4-5-4H9M5-8L9-4L5 0',
  tap: 'M0-8A8 8 0 1 0 .1-8ZM0-2A2 2 0 1 0 .1-2Z',
  sticks: CROSS,
  turn: 'M-9 0H9V9H-9ZM-6-4Q-3-10 5-7M3-10L6-6.5L2-4.5',
};

export function Sign({ name }: { name: keyof typeof STROKES }): JSX.Element {
  return (
    <svg class="sign" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
