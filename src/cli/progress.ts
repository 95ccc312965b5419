import { setImmediate as nextTurn } from 'node:timers/promises';
import { printable } from './output.ts';

/** Work that is over by then shows nothing. */
const FIRST_SHOWN_MS = 300;
const REDRAW_MS = 100;
const ERASE_LINE = '\r\x1b[K';

/** One line on a terminal's standard error, rewritten as long work goes on. */
export class Progress {
  private readonly isOnTerminal = process.stderr.isTTY === true && process.env.TERM !== 'dumb';
  private dueAt = performance.now() + FIRST_SHOWN_MS;
  private isShown = false;

  /** Also lets the process breathe, so that it notices a reader that has gone. */
  async show(text: string): Promise<void> {
    if (performance.now() < this.dueAt) return;
    this.dueAt = performance.now() + REDRAW_MS;
    if (this.isOnTerminal) {
      // A line that wraps could not be erased.
      const room = (process.stderr.columns || Number.POSITIVE_INFINITY) - 1;
      process.stderr.write(ERASE_LINE + printable(text).slice(0, room));
      this.isShown = true;
    }
    await nextTurn();
  }

  /** Before anything else is printed. */
  clear(): void {
    if (this.isShown) process.stderr.write(ERASE_LINE);
    this.isShown = false;
  }
}
