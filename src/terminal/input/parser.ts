import type { TerminalInput } from './events.ts';
import { bareKey } from './key-names.ts';
import { decodeOldMouse, decodeSequence } from './sequences.ts';

const ESCAPE = '\x1b';
const PASTE_START = `${ESCAPE}[200~`;
const PASTE_END = `${ESCAPE}[201~`;
/** More than any field holds. The rest of a longer paste is dropped as it comes. */
const MAX_PASTE_LENGTH = 4096;

/** Esc is also the first byte of every sequence: only silence tells that it was the key. */
const LONE_ESCAPE_WAIT_MS = 40;
/** A sequence that has plainly begun is worth waiting for, even over a stuttering link. */
const REMAINDER_WAIT_MS = 1000;

/** The forms that may follow Esc. */
const OLD_MOUSE = /^\[M(.{3})/s;
const CONSOLE_FUNCTION_KEY = /^\[\[[A-E]/;
const SEQUENCE = /^(?:\[(?!M|\[)|O)([ -?]*)([@-~])/;
const UNFINISHED = /^(?:\[M.{0,2}|\[\[|[[O][ -?]*)?$/s;

/** Turns a terminal's bytes into inputs, however the reads happen to cut them up. */
export class InputParser {
  private readonly decoder = new TextDecoder();
  private pending = '';
  /** The text so far, while inside a paste. */
  private pasted: string | undefined;
  private silence: NodeJS.Timeout | undefined;

  constructor(private readonly emit: (input: TerminalInput) => void) {}

  feed(bytes: Uint8Array): void {
    clearTimeout(this.silence);
    this.pending += this.decoder.decode(bytes, { stream: true });
    while (this.pending !== '') {
      const length = this.pasted === undefined ? this.readInput() : this.readPaste(this.pasted);
      if (length === 0) break;
      this.pending = this.pending.slice(length);
    }
    if (this.pending === '' && this.pasted === undefined) return;
    const waitMs = this.isLoneEscape ? LONE_ESCAPE_WAIT_MS : REMAINDER_WAIT_MS;
    this.silence = setTimeout(() => this.stopWaiting(), waitMs).unref();
  }

  private get isLoneEscape(): boolean {
    return this.pending === ESCAPE && this.pasted === undefined;
  }

  private stopWaiting(): void {
    if (this.isLoneEscape) this.emit(bareKey(ESCAPE));
    if (this.pasted !== undefined) this.endPaste(this.pasted);
    this.pending = '';
  }

  /** Returns how much of the pending text it used: 0 when it needs more. */
  private readInput(): number {
    const [first = ''] = this.pending;
    if (first !== ESCAPE) return this.use(first, bareKey(first));
    if (this.pending.startsWith(PASTE_START)) {
      this.pasted = '';
      return PASTE_START.length;
    }
    const rest = this.pending.slice(ESCAPE.length);
    if (UNFINISHED.test(rest)) return 0;
    const length = this.readSequence(rest);
    // No binding uses Alt, so Esc before another key is two presses that came in one read.
    if (length === 0) this.emit(bareKey(ESCAPE));
    return ESCAPE.length + length;
  }

  private readSequence(text: string): number {
    const [mouse, report = ''] = OLD_MOUSE.exec(text) ?? [];
    if (mouse) return this.use(mouse, decodeOldMouse(report));
    const [functionKey] = CONSOLE_FUNCTION_KEY.exec(text) ?? [];
    if (functionKey) return functionKey.length;
    const [sequence, parameters = '', final = ''] = SEQUENCE.exec(text) ?? [];
    return sequence ? this.use(sequence, decodeSequence(parameters, final)) : 0;
  }

  private readPaste(soFar: string): number {
    if (this.pending.startsWith(PASTE_END)) {
      this.endPaste(soFar);
      return PASTE_END.length;
    }
    if (PASTE_END.startsWith(this.pending)) return 0;
    const nextEscape = this.pending.indexOf(ESCAPE, 1);
    const length = nextEscape < 0 ? this.pending.length : nextEscape;
    this.pasted = (soFar + this.pending.slice(0, length)).slice(0, MAX_PASTE_LENGTH);
    return length;
  }

  private endPaste(text: string): void {
    this.pasted = undefined;
    this.emit({ kind: 'paste', text });
  }

  private use(source: string, input: TerminalInput | undefined): number {
    if (input) this.emit(input);
    return source.length;
  }
}
