// xterm's mouse reports.
import type { PlayerInput } from './events.ts';

const MOUSE = { buttonMask: 0b1100_0011, left: 0, none: 3, wheelUp: 64, wheelDown: 65, motion: 32 };
/** The old form adds this to each number, and sends 0 for a place too far out to fit in a byte. */
const OLD_OFFSET = 32;
const OLD_LIMIT = 256;

/** The three bytes after `ESC [ M`, from a terminal too old for the SGR form. */
export function decodeOldMouse(report: string): PlayerInput | undefined {
  const [code = 0, column = 1, row = 1] = [...report].map(
    (byte) => (byte.charCodeAt(0) || OLD_LIMIT) - OLD_OFFSET,
  );
  const isRelease = (code & (MOUSE.buttonMask | MOUSE.motion)) === MOUSE.none;
  return decodeMouse(isRelease ? MOUSE.left : code, column, row, isRelease);
}

/** Columns and rows count from 1. */
export function decodeMouse(
  code: number,
  column: number,
  row: number,
  isRelease: boolean,
): PlayerInput | undefined {
  const button = code & MOUSE.buttonMask;
  const cell = { x: column - 1, y: row - 1 };
  if (button === MOUSE.wheelUp) return { kind: 'wheel', rows: -1 };
  if (button === MOUSE.wheelDown) return { kind: 'wheel', rows: 1 };
  if (code & MOUSE.motion) return { kind: 'mouse', phase: button === MOUSE.left ? 'drag' : 'move', ...cell };
  return button === MOUSE.left ? { kind: 'mouse', phase: isRelease ? 'up' : 'down', ...cell } : undefined;
}
