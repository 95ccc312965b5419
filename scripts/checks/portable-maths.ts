// A replay must come out the same on every JavaScript engine, so rules may use only maths that is exact.
import ts from 'typescript';

/** What the language defines to the last bit. Everything else in `Math` differs between engines. */
const EXACT_MATHS = new Set([
  'abs',
  'ceil',
  'clz32',
  'floor',
  'fround',
  'imul',
  'max',
  'min',
  'round',
  'sign',
  'sqrt',
  'trunc',
  'PI',
  'SQRT2',
  'SQRT1_2',
]);
/** The clock, chance and language of the machine, and the ways round this check. */
const OUTSIDE_WORLD = new Set([
  'Date',
  'performance',
  'crypto',
  'Intl',
  'process',
  'globalThis',
  'eval',
  'Function',
]);
const POWER_OPERATORS = new Set([
  ts.SyntaxKind.AsteriskAsteriskToken,
  ts.SyntaxKind.AsteriskAsteriskEqualsToken,
]);

/** One line for each use: `file:line: what`. */
export function unportableUses(fileName: string, text: string): string[] {
  const source = ts.createSourceFile(fileName, text, ts.ScriptTarget.Latest, true);
  const uses: string[] = [];
  const visit = (node: ts.Node): void => {
    const offence = offenceOf(node);
    if (offence !== undefined) {
      uses.push(`${fileName}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${offence}`);
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return uses;
}

function offenceOf(node: ts.Node): string | undefined {
  if (POWER_OPERATORS.has(node.kind)) return node.getText();
  if (!ts.isIdentifier(node)) return undefined;
  const { parent, text } = node;
  if (isMemberName(node)) return /^(localeCompare|toLocale)/.test(text) ? text : undefined;
  if (OUTSIDE_WORLD.has(text)) return text;
  if (text !== 'Math') return undefined;
  // `Math` handed on, taken apart or indexed could be any of its functions.
  if (!ts.isPropertyAccessExpression(parent)) return text;
  return EXACT_MATHS.has(parent.name.text) ? undefined : parent.getText();
}

function isMemberName(node: ts.Identifier): boolean {
  const { parent } = node;
  const hasMember =
    ts.isPropertyAccessExpression(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isPropertySignature(parent);
  return hasMember && parent.name === node;
}
