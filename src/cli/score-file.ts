// The file that `scores --export` writes and `scores --import` reads.
import * as v from 'valibot';
import { SCORE_ENTRY, type ScoreEntry } from '../cabinet/scores.ts';
import { isRecord } from '../engine/expect.ts';
import { decodeBytes } from '../formats/decode.ts';
import { FileFault } from '../formats/fault.ts';
import { readJson } from '../formats/json.ts';
import { readOneFile } from '../terminal/disk.ts';
import { type OutputKind, writeOver } from './write-over.ts';

const FORMAT = 'pentacade-scores';
const VERSION = 1;
/** Some ten thousand runs, each with its picture. */
const MAX_MEGABYTES = 32;

const SCORE_FILE = v.object({
  version: v.literal(VERSION),
  games: v.record(v.string(), v.array(SCORE_ENTRY)),
});

const EXPORT: OutputKind = {
  name: 'an earlier export',
  begins: (bytes) => new TextDecoder().decode(bytes).includes(FORMAT),
};

export type ScoresByGame = Readonly<Record<string, readonly ScoreEntry[]>>;

export function writeScoreFile(path: string, games: ScoresByGame): Promise<void> {
  const text = `${JSON.stringify({ format: FORMAT, version: VERSION, games })}\n`;
  return writeOver(path, new TextEncoder().encode(text), EXPORT);
}

/** All of it or nothing: one bad entry refuses the file, by its place. */
export function readScoreFile(path: string): ScoresByGame {
  const document = readJson(decodeBytes(path, readOneFile(path, MAX_MEGABYTES).bytes));
  const { value } = document;
  if (!isRecord(value) || value.format !== FORMAT) {
    throw new FileFault(path, 'expected a file that "pentacade scores --export" wrote');
  }
  if (typeof value.version === 'number' && value.version > VERSION) {
    throw new FileFault(path, 'these scores need a newer Pentacade');
  }
  const parsed = v.safeParse(SCORE_FILE, value, { abortEarly: true });
  if (parsed.success) return parsed.output.games;

  const [issue] = parsed.issues;
  const keys = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key)));
  const problem =
    issue.input === undefined ? 'this is missing' : `expected ${issue.expected ?? `a valid ${keys.at(-1)}`}`;
  throw new FileFault(path, `${keys.join('.')}: ${problem}`, document.placeOf(...keys));
}
