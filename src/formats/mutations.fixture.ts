// Ways to spoil a sound file a little, which reach further into a reader than pure noise does.
import fc from 'fast-check';

const AWKWARD_TEXT = [
  '\n',
  '\t',
  ' ',
  '#',
  ',',
  ':',
  '=',
  '"',
  '[',
  '{',
  '-',
  '0',
  '1e999',
  '\x1b',
  '😀',
  '__proto__',
];
const AWKWARD_VALUES = [undefined, null, -1, 0, 1, 0.5, 2 ** 32, 1e300, '', '\x9b', 'constructor', [], {}];

/** The text with up to three stretches cut out, replaced or repeated. */
export function editsOf(text: string): fc.Arbitrary<string> {
  const insertion = fc.oneof(
    fc.constantFrom('', ...AWKWARD_TEXT),
    fc.constantFrom(...new Set(text)),
    fc.constantFrom(...text.split(/(?<=\n)/)),
  );
  const edit = fc.tuple(
    fc.noBias(fc.nat(text.length)),
    fc.constantFrom(0, 1, 1, 8, 80, text.length),
    insertion,
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut), text));
}

/** A copy of JSON data in which one value, at any depth, is another or is gone. */
export function withOneValueChanged(data: object): fc.Arbitrary<object> {
  const choices = Object.entries(data).map(([key, value]) => {
    const other = fc.oneof(fc.constantFrom(...AWKWARD_VALUES), fc.jsonValue({ maxDepth: 2 }));
    const inner = typeof value === 'object' && value !== null && Object.keys(value).length > 0;
    return (inner ? fc.oneof(other, { arbitrary: withOneValueChanged(value), weight: 6 }) : other).map(
      (changed) => Object.assign(Array.isArray(data) ? [...data] : { ...data }, { [key]: changed }),
    );
  });
  return fc.oneof(...choices);
}
