import type { TerminalInput } from './events.ts';
import { bareKey } from './key-names.ts';
import { decodeOldMouse } from './mouse.ts';
import { decodeSequence, decodeShift } from './sequences.ts';

const ESCAPE = '\x1b';
const PASTE_START = `${ESCAPE}[200~`;
const PASTE_END = `${ESCAPE}[201~`;
/** More than any field holds. The rest of a longer paste is dropped as it comes. */
const MAX_PASTE_BYTES = 4096;

/** Esc is also the first byte of every sequence: only silence tells that it was the key. */
const LONE_ESCAPE_WAIT_MS = 40;
/** A sequence that has plainly begun is worth waiting for, even over a stuttering link. */
const REMAINDER_WAIT_MS = 1000;

/** The forms that may follow Esc. */
const OLD_MOUSE = /^\[M(.{3})/s;
const SEQUENCE = /^\[(?!M|\[)([ -?]*)([@-~])/;
const SINGLE_SHIFT = /^O([\d;]*)([ @-~])/;
/** An OSC or DCS string, up to its terminator. */
const ANSWER = String.raw`(?:\]\d+;|P[>!01][|$+])[^\x07\x1b]*`;
/** The Linux console's F1 to F5; a sequence cut short by a control; an answer meant for the shell. */
const UNWANTED = new RegExp(String.raw`^(?:\[\[[A-E]|\[[ -?]+(?![ -~])|${ANSWER}(?:\x07|\x1b\\))`);
const UNFINISHED = new RegExp(String.raw`^(?:\[M.{0,2}|\[\[|\[[ -?]*|O[\d;]*|${ANSWER}\x1b?)?$`, 's');

/** UTF-8, by its first byte. */
const CHARACTER =
  /^(?:[^\x80-\xff]|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})/;
const UNFINISHED_CHARACTER = /^[\xc2-\xf4][\x80-\xbf]{0,2}$/;

function textOf(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}

/** Turns a terminal's bytes into inputs, however the reads happen to cut them up. */
export class InputParser {
  /** A character a byte, because the old form of mouse report is not UTF-8. */
  private pending = '';
  /** The bytes so far, while inside a paste. */
  private pasted: string | undefined;
  private silence: NodeJS.Timeout | undefined;

  constructor(private readonly emit: (input: TerminalInput) => void) {}

  feed(bytes: Uint8Array): void {
    clearTimeout(this.silence);
    this.pending += Buffer.from(bytes).toString('latin1');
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
    if (!this.pending.startsWith(ESCAPE)) return this.readCharacter();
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

  /** A byte that is no part of a character presses nothing. */
  private readCharacter(): number {
    const [bytes] = CHARACTER.exec(this.pending) ?? [];
    if (bytes) return this.use(bytes, bareKey(textOf(bytes)));
    return UNFINISHED_CHARACTER.test(this.pending) ? 0 : 1;
  }

  private readSequence(text: string): number {
    const [mouse, report = ''] = OLD_MOUSE.exec(text) ?? [];
    if (mouse) return this.use(mouse, decodeOldMouse(report));
    const [sequence, parameters = '', final = ''] = SEQUENCE.exec(text) ?? [];
    if (sequence) return this.use(sequence, decodeSequence(parameters, final));
    const [shift, modifiers = '', letter = ''] = SINGLE_SHIFT.exec(text) ?? [];
    if (shift) return this.use(shift, decodeShift(modifiers, letter));
    return UNWANTED.exec(text)?.[0].length ?? 0;
  }

  private readPaste(soFar: string): number {
    if (this.pending.startsWith(PASTE_END)) {
      this.endPaste(soFar);
      return PASTE_END.length;
    }
    if (PASTE_END.startsWith(this.pending)) return 0;
    const nextEscape = this.pending.indexOf(ESCAPE, 1);
    const length = nextEscape < 0 ? this.pending.length : nextEscape;
    this.pasted = (soFar + this.pending.slice(0, length)).slice(0, MAX_PASTE_BYTES);
    return length;
  }

  private endPaste(bytes: string): void {
    this.pasted = undefined;
    this.emit({ kind: 'paste', text: textOf(bytes) });
  }

  private use(source: string, input: TerminalInput | undefined): number {
    if (input) this.emit(input);
    return source.length;
  }
}
