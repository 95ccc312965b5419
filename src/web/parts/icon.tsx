import type { JSX } from 'preact';
import type { Icon } from '../../cartridge/dialog.ts';

type Glyph = Icon | 'heart' | 'tick' | 'down' | 'close' | 'step' | 'star' | 'lock';

const SPEAKER = 'M-9-3H-5L1-8V8L-5 3H-9Z';

/** Around the origin, within 11 units of it. */
const OUTLINES: Readonly<Record<Glyph, string>> = {
  play: 'M-6-8L8 0L-6 8Z',
  pause: 'M-6-7h4.5v14H-6ZM1.5-7H6v14H1.5Z',
  restart: 'M8-9V-1H0L3-4A5.5 5.5 0 1 0 5 2.5L7.7 3.8A8.5 8.5 0 1 1 5.2-6.2Z',
  back: 'M2-8L-6 0L2 8L4.5 5.5L-1 0L4.5-5.5Z',
  modes: 'M-8-8h7v7h-7ZM1-8h7v7h-7ZM-8 1h7v7h-7ZM4.5 0L9 4.5L4.5 9L0 4.5Z',
  trophy:
    'M-6-8H6V-6H10Q10 1 4 1L1.5 3V6H5V9H-5V6H-1.5V3L-4 1Q-10 1-10-6H-6ZM6-4V-1Q8-2 8-4ZM-6-4H-8Q-8-2-6-1Z',
  help: 'M-10-7Q-5-9-1-6V8Q-5 5-10 7ZM10-7Q5-9 1-6V8Q5 5 10 7Z',
  keys: 'M-3-7h6v6h-6ZM-3 1h6v6h-6ZM-11 1h6v6h-6ZM5 1h6v6h-6Z',
  settings: 'M-9-6H1V-8H6V-6H9V-3H6V-1H1V-3H-9ZM9 3H-1V1H-6V3H-9V6H-6V8H-1V6H9Z',
  player: 'M0-9A4.5 4.5 0 0 1 0 0A4.5 4.5 0 0 1 0-9ZM-8 9Q-8 2 0 2Q8 2 8 9Z',
  sound: `${SPEAKER}M4-6Q13 0 4 6Q8 0 4-6Z`,
  muted: `${SPEAKER}M4-4L7-1.5L9.5-4L11-2.5L8.5 0L11 2.5L9.5 4L7 1.5L4.5 4L3 2.5L5.5 0L3-2.5Z`,
  quit: 'M-9-9H2V-6H-6V6H2V9H-9ZM-2-1.5H4V-5L10 0L4 5V1.5H-2Z',
  bolt: 'M3-10L-7 2H-1L-3 10L7-3H1Z',
  undo: 'M-10-3L-3-9V-5H2A7 7 0 0 1 2 9H-4V5.5H2A3.4 3.4 0 0 0 2-1.3H-3V3Z',
  bulb: 'M0-10A7 7 0 0 1 4 2.7V5H-4V2.7A7 7 0 0 1 0-10ZM-3.5 6.5H3.5V8.5L1.5 10H-1.5L-3.5 8.5Z',
  receive: 'M0 4L6-3H1.7V-10H-1.7V-3H-6ZM-9 1H-6V6.5H6V1H9V9.5H-9Z',
  share: 'M0-10L6-3H1.7V4H-1.7V-3H-6ZM-9 1H-6V6.5H6V1H9V9.5H-9Z',
  levels: 'M-10-8h9v4.5h-9ZM1-8h9v4.5H1ZM-5-2H5V2.5H-5ZM-10 4h9v4.5h-9ZM1 4h9v4.5H1Z',
  edit: 'M-9 9L-8 3.5L1.5-6L6-1.5L-3.5 8ZM3-7.5L5.5-10L10-5.5L7.5-3Z',
  lock: 'M-7-2H-5V-5A5 5 0 0 1 5-5V-2H7V9H-7ZM-2.5-2H2.5V-5A2.5 2.5 0 0 0-2.5-5Z',
  step: 'M-7-7L3 0L-7 7ZM4-7H7V7H4Z',
  heart: 'M0 9C-14-1-9-12 0-5.5C9-12 14-1 0 9Z',
  star: 'M0-10.5L3.2-3.9L10.5-2.9L5.2 2.2L6.5 9.5L0 6L-6.5 9.5L-5.2 2.2L-10.5-2.9L-3.2-3.9Z',
  tick: 'M-7 0L-2 6L8-5L5.5-7L-2 1.5L-4.5-2Z',
  down: 'M-6-3H6L0 4Z',
  close: 'M-7-5L-5-7L0-2L5-7L7-5L2 0L7 5L5 7L0 2L-5 7L-7 5L-2 0Z',
};

export function IconGlyph({ name }: { name: Glyph }): JSX.Element {
  return (
    <svg class="icon" data-icon={name} viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}
