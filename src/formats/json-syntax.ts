import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { quote } from './fault.ts';
import { MAX_JSON_DEPTH } from './limits.ts';

export const LENIENT = { allowTrailingComma: true };

const EXPECTED: Readonly<Record<string, string>> = {
  InvalidSymbol: 'a number such as 0.5, or text in double quotes',
  InvalidNumberFormat: 'a number such as 0.5',
  UnexpectedEndOfNumber: 'a number such as 0.5',
  PropertyNameExpected: 'a key in double quotes',
  ValueExpected: 'a value',
  ColonExpected: 'a colon after the key',
  CommaExpected: 'a comma before this',
  CloseBraceExpected: 'a closing }',
  CloseBracketExpected: 'a closing ]',
  EndOfFileExpected: 'the end of the file',
  UnexpectedEndOfComment: 'a comment that ends with */',
  UnexpectedEndOfString: 'text that ends with a double quote',
};

function expectedBy(code: ParseErrorCode): string {
  return EXPECTED[printParseErrorCode(code)] ?? 'plain text, with \\\\ for a backslash';
}

export class SyntaxFault extends Error {
  constructor(
    problem: string,
    readonly offset: number,
  ) {
    super(problem);
  }
}

/** Left alone, the parser goes on past a fault, and down any depth. Throwing is the way to stop it. */
export function firstFault(text: string): SyntaxFault | undefined {
  let depth = 0;
  let hasBegun = false;

  function descend(offset: number): void {
    hasBegun = true;
    depth += 1;
    if (depth > MAX_JSON_DEPTH) {
      throw new SyntaxFault(`JSON may be nested at most ${MAX_JSON_DEPTH} deep`, offset);
    }
  }

  function ascend(): void {
    depth -= 1;
  }

  function onError(code: ParseErrorCode, offset: number, length: number): never {
    const expected = hasBegun ? expectedBy(code) : 'JSON, which begins with {';
    const token = text.slice(offset, offset + length).replace(/^"|"$/g, '');
    const found = length === 0 ? 'the end of the file' : quote(token);
    throw new SyntaxFault(`expected ${expected}, found ${found}`, offset);
  }

  try {
    const nesting = {
      onObjectBegin: descend,
      onArrayBegin: descend,
      onObjectEnd: ascend,
      onArrayEnd: ascend,
    };
    visit(text, { ...nesting, onError }, LENIENT);
    return undefined;
  } catch (error) {
    if (error instanceof SyntaxFault) return error;
    throw error;
  }
}
