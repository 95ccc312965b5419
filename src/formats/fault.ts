/** Both count from 1, as an editor shows them. */
export interface Place {
  readonly line: number;
  readonly column?: number;
}

const LONGEST_QUOTE = 40;

/** A sentence about a file: "level1.txt: line 3, column 7: ...". */
export function remark(fileName: string, text: string, place?: Place): string {
  if (!place) return `${fileName}: ${text}`;
  const column = place.column === undefined ? '' : `, column ${place.column}`;
  return `${fileName}: line ${place.line}${column}: ${text}`;
}

/** Something in a file that stops it being read. Its message is written for the file's author. */
export class FileFault extends Error {
  constructor(fileName: string, problem: string, place?: Place) {
    super(remark(fileName, problem, place));
  }
}

interface Description {
  readonly summary: string;
  readonly warnings: readonly string[];
  readonly report: Readonly<Record<string, unknown>>;
}

/** A sound file that gives no run, such as a set made for another kind of match. It can still be described. */
export class NothingToPlay extends FileFault {
  readonly description: Description;

  constructor(fileName: string, why: string, place: Place, description: Description) {
    super(fileName, `there is nothing to play: ${why}`, place);
    this.description = { ...description, warnings: [...description.warnings, this.message] };
  }
}

/** A piece of a file, fit for a message: short, and with whatever cannot be seen spelled out. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${shown.replace(/(?! )[\p{C}\p{Z}]/gu, spellOut)}"`;
}

function spellOut(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return `<U+${code.toString(16).toUpperCase().padStart(4, '0')}>`;
}
