import type { JSX } from 'preact';
import { useArcade } from '../context.ts';

/** Around the origin, within 11 units of it, as the arcade's other icons are. */
const OUTLINES = {
  paint: 'M8-10L10-8L1.5 3L-3-1.5ZM-4.5 0L0 4.5Q-1 10.5-10 9.5Q-7.5 7.5-7.5 4.5Q-7.5 1-4.5 0Z',
  erase: 'M2-9L10-1L2.5 6.5H10V9H-5L-10 4ZM-3 0L-6.8 4L-4.2 6.5H-.5L1.6 4.5Z',
  fill: 'M-4-10L6 0L-2 8L-10 0L-4-6L-6-8ZM-2-4.5L-6.5 0H2.5ZM8 2.5Q12.5 9 8 9.5Q3.5 9 8 2.5Z',
  pick: 'M5-9A2.8 2.8 0 0 1 9-5L6-2L7.5-.5L5.5 1.5L-1.5-5.5L.5-7.5L2-6ZM-1.5-3L3 1.5L-5 9H-7.5L-9 10L-10 9L-9 7.5V5Z',
  pan: 'M0-11L4-6H1.3V-1.3H6V-4L11 0L6 4V1.3H1.3V6H4L0 11L-4 6H-1.3V1.3H-6V4L-11 0L-6-4V-1.3H-1.3V-6H-4Z',
  across: 'M-1-10H1V10H-1ZM-3.5-7V7H-11ZM3.5-7V7H11Z',
  down: 'M-10-1V1H10V-1ZM-7-3.5H7V-11ZM-7 3.5H7V11Z',
  undo: 'M-10-3L-3-9V-5H2A7 7 0 0 1 2 9H-4V5.5H2A3.4 3.4 0 0 0 2-1.3H-3V3Z',
  redo: 'M10-3L3-9V-5H-2A7 7 0 0 0-2 9H4V5.5H-2A3.4 3.4 0 0 1-2-1.3H3V3Z',
  plus: 'M-1.6-8H1.6V-1.6H8V1.6H1.6V8H-1.6V1.6H-8V-1.6H-1.6Z',
  minus: 'M-8-1.6H8V1.6H-8Z',
  whole: 'M-9-9H-2V-6.5H-6.5V-2H-9ZM9-9V-2H6.5V-6.5H2V-9ZM9 9H2V6.5H6.5V2H9ZM-9 9V2H-6.5V6.5H-2V9Z',
  copy: 'M-9-9H4V-6H-6V4H-9ZM-3.5-3.5H9V9H-3.5Z',
  bin: 'M-3-10H3V-7.5H8V-5H-8V-7.5H-3ZM-6.5-3H6.5L5.5 10H-5.5Z',
  earlier: 'M-10 0L-2-8V-2H9V2H-2V8Z',
  later: 'M10 0L2-8V-2H-9V2H2V8Z',
  alert: 'M0-10L11 9H-11ZM-1.4-3L-1 3H1L1.4-3ZM-1.2 4.6V7H1.2V4.6Z',
};

export function Sign({ name }: { name: keyof typeof OUTLINES }): JSX.Element {
  return (
    <svg class="icon" viewBox="-11 -11 22 22" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}

interface ToolButtonProps {
  readonly sign: keyof typeof OUTLINES;
  readonly label: string;
  readonly shortcut?: string;
  readonly isOn?: boolean;
  /** It keeps the focus, which a disabled button would drop in the middle of its use. */
  readonly isIdle?: boolean;
  press(): void;
}

export function ToolButton({ sign, label, shortcut, isOn, isIdle, press }: ToolButtonProps): JSX.Element {
  const { cabinet } = useArcade();
  return (
    <button
      type="button"
      class="tool"
      title={shortcut ? `${label} (${cabinet.keyLabel(shortcut)})` : label}
      aria-label={label}
      aria-pressed={isOn}
      aria-disabled={isIdle}
      onClick={() => !isIdle && press()}
    >
      <Sign name={sign} />
    </button>
  );
}
