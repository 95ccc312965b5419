// JSON as people write it: with comments, trailing commas and a word processor's punctuation.
import { createScanner, getNodeValue, type Node, parseTree } from 'jsonc-parser';
import type { TextFile } from './decode.ts';
import { FileFault, type Place, quote, remark } from './fault.ts';
import { firstFault, LENIENT } from './json-syntax.ts';

/** The keys and indices that lead to a value. */
export type JsonPath = readonly (string | number)[];

export interface JsonDocument {
  readonly value: unknown;
  readonly warnings: readonly string[];
  /** Where the value at this path is written. */
  placeOf(...path: JsonPath): Place | undefined;
}

const MOST_REPEATS_TOLD = 10;
/** The lines that Markdown puts around code, which get copied with it. */
const CODE_FENCE = /^```\w*/gm;

export function readJson(file: TextFile): JsonDocument {
  // Curly quotes may be meant, inside a name, so they are straightened only where the file needs it.
  const isSound = firstFault(file.text) === undefined;
  const text = isSound ? file.text : straighten(file.text);
  const fault = isSound ? undefined : firstFault(text);
  if (fault) throw new FileFault(file.name, fault.message, placeAt(text, fault.offset));

  const root = parseTree(text, [], LENIENT);
  if (!root) throw new FileFault(file.name, 'expected JSON, found nothing');
  const warnings = overriddenKeys(root)
    .slice(0, MOST_REPEATS_TOLD)
    .map(({ value, offset }) =>
      remark(file.name, `${quote(value)} is given again below, and the last holds`, placeAt(text, offset)),
    );
  return {
    value: getNodeValue(root),
    warnings,
    placeOf(...path) {
      const node = path.reduce<Node | undefined>(childAt, root);
      return node && placeAt(text, node.offset);
    },
  };
}

/** Whether the first thing after any comments opens an object or a list. The rest may have faults. */
export function looksLikeJson({ text }: TextFile): boolean {
  const scanner = createScanner(text, true);
  scanner.scan();
  return /[{[]/.test(text.charAt(scanner.getTokenOffset()));
}

/** One character for one, so that every place in the text stays where it was. */
function straighten(text: string): string {
  return text
    .replace(CODE_FENCE, blankOut)
    .replace(/[“”„‟«»″]/g, '"')
    .replace(/[−–]/g, '-')
    .replace(/[\p{Zs}\p{Cf}]/gu, blankOut);
}

function blankOut(text: string): string {
  return ' '.repeat(text.length);
}

/** The keys that a later one in the same object overrides. */
function overriddenKeys(node: Node): Node[] {
  const children = node.children ?? [];
  const keys = node.type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  const last = new Map(keys.map((key) => [key.value, key]));
  return [...keys.filter((key) => last.get(key.value) !== key), ...children.flatMap(overriddenKeys)];
}

function childAt(node: Node | undefined, step: string | number): Node | undefined {
  if (typeof step === 'number') return node?.children?.[step];
  return node?.children?.findLast((property) => property.children?.[0]?.value === step)?.children?.[1];
}

function placeAt(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
