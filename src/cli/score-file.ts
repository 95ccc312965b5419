// The file that `scores --export` writes and `scores --import` reads.
import * as v from 'valibot';
import { entriesOf } from '../cabinet/foreign-scores.ts';
import { SCORE_ENTRY, type ScoreEntry } from '../cabinet/scores.ts';
import type { Listing, SourceFile } from '../cartridge/cartridge.ts';
import { isRecord } from '../engine/expect.ts';
import { decodeBytes } from '../formats/decode.ts';
import { FileFault } from '../formats/fault.ts';
import { readJson } from '../formats/json.ts';
import { readOneFile } from '../terminal/disk.ts';
import { refuseOtherGames } from './other-games.ts';
import { type OutputKind, writeOver } from './write-over.ts';

const FORMAT = 'pentacade-scores';
const VERSION = 1;
/** Some ten thousand runs, each with its picture. */
const MAX_MEGABYTES = 32;

const SCORE_FILE = v.object({
  version: v.literal(VERSION),
  games: v.record(v.string(), v.array(SCORE_ENTRY)),
});

const EXPORT: OutputKind = { name: 'an earlier export', begins: isExport };

export type ScoresByGame = Readonly<Record<string, readonly ScoreEntry[]>>;

export function isExport(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes).includes(`"${FORMAT}"`);
}

export function writeScoreFile(path: string, games: ScoresByGame): Promise<void> {
  const text = `${JSON.stringify({ format: FORMAT, version: VERSION, games })}\n`;
  return writeOver(path, new TextEncoder().encode(text), EXPORT);
}

/** All of it or nothing: one bad entry refuses the file, by its place. */
export async function readScoreFile(path: string, listings: readonly Listing[]): Promise<ScoresByGame> {
  const file = decodeBytes(path, readOneFile(path, MAX_MEGABYTES).bytes);
  const document = readJson(file);
  const { value } = document;
  if (!isRecord(value) || value.format !== FORMAT) return readForeignScores(file, listings);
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

/** The score file of the program that a game is modelled on. Where no game is named, its content tells. */
async function readForeignScores(file: SourceFile, listings: readonly Listing[]): Promise<ScoresByGame> {
  const isNamed = listings.length === 1;
  for (const listing of listings) {
    if (isNamed) await refuseOtherGames(listing, [file]);
    const files = await listing.files();
    if (files.readScores && (isNamed || files.likeness(file) > 0)) {
      return { [listing.id]: entriesOf(await listing.rules(), files.readScores(file)) };
    }
  }
  throw new FileFault(file.name, 'expected a file that "pentacade scores --export" wrote');
}
