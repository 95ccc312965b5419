import * as v from 'valibot';
import type { Placed } from '../cartridge/picture.ts';
import type { Ranking } from '../engine/game.ts';
import { type Board, boardKey, compareResults } from './boards.ts';
import { cleanName } from './names.ts';
import type { Vault } from './vault.ts';

/** In field units. An imported picture must not be able to ask for endless drawing. */
const LARGEST_PICTURE = 10_000;

const integer = v.pipe(v.number(), v.safeInteger());

const length = v.pipe(v.number(), v.minValue(1), v.maxValue(LARGEST_PICTURE));
const PLACED: v.GenericSchema<unknown, Placed> = v.union([
  v.strictTuple([v.string(), v.number(), v.number()]),
  v.strictTuple([v.string(), v.number(), v.number(), length]),
]);

export const PICTURE = v.object({
  width: length,
  height: length,
  scenery: v.string(),
  figures: v.pipe(v.array(PLACED), v.readonly()),
});

/** An entry stands alone: it can be shown without its replay, and under any later rules. */
export const SCORE_ENTRY = v.object({
  /** The run's identity. It names the entry's file and the replay's. */
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
  name: v.pipe(v.string(), v.transform(cleanName)),
  date: v.pipe(v.string(), v.isoTimestamp()),
  board: v.object({
    mode: v.string(),
    version: integer,
    options: v.record(v.string(), integer),
    content: v.nullable(v.string()),
    assisted: v.boolean(),
    seed: v.optional(integer),
  }),
  seed: v.optional(integer),
  /** Brought in from another program, with no replay. Its date is that of the import. */
  unverified: v.optional(v.boolean()),
  score: integer,
  result: integer,
  outcome: v.picklist(['won', 'lost']),
  progress: v.string(),
  /** In a game that keeps a record of it. */
  level: v.optional(integer),
  picture: PICTURE,
});

export type ScoreEntry = v.InferOutput<typeof SCORE_ENTRY>;

export function replayKeyOf(gameId: string, id: string): string {
  return `replays/${gameId}/${id}.replay`;
}

export function isRanked({ outcome }: ScoreEntry, { needsWin }: Ranking): boolean {
  return outcome === 'won' || !needsWin;
}

/**
 * One game's results. Each is a document of its own, so that two windows never write the same one
 * and a damaged file costs one score at most.
 */
export class ScoreBook {
  private readonly entries = new Map<string, ScoreEntry>();
  private readonly addedIds = new Set<string>();

  constructor(
    private readonly vault: Vault,
    private readonly gameId: string,
  ) {}

  /** Reads the entries that are not known yet, a second window's too. */
  async refresh(): Promise<void> {
    const keys = await this.vault.list(`scores/${this.gameId}`);
    for (const key of keys.filter((candidate) => !this.entries.has(candidate))) {
      const entry = await this.vault.readJson(key, SCORE_ENTRY);
      if (entry) this.entries.set(this.keyOf(entry.id), entry);
    }
  }

  all(): ScoreEntry[] {
    return [...this.entries.values()];
  }

  /** Every board that has an entry, the one last played first. */
  boards(): Board[] {
    const latestFirst = this.all().sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
    return [...new Map(latestFirst.map(({ board }) => [boardKey(board), board])).values()];
  }

  /** Best first; a tie goes to the earlier run. */
  ranked(board: Board, ranking: Ranking): ScoreEntry[] {
    const key = boardKey(board);
    return this.all()
      .filter((entry) => boardKey(entry.board) === key)
      .sort((a, b) => compareResults(a.result, b.result, ranking) || Date.parse(a.date) - Date.parse(b.date));
  }

  /** Returns false, and changes nothing, for a run that is there already. */
  add(entry: ScoreEntry, replay?: Uint8Array): boolean {
    if (this.entries.has(this.keyOf(entry.id))) return false;
    if (replay) this.vault.write(replayKeyOf(this.gameId, entry.id), replay);
    this.addedIds.add(entry.id);
    this.put(entry);
    return true;
  }

  replayOf({ id }: ScoreEntry): Promise<Uint8Array | undefined> {
    return this.vault.read(replayKeyOf(this.gameId, id));
  }

  /** Whether it was entered since the arcade was opened. */
  isOfThisSitting({ id }: ScoreEntry): boolean {
    return this.addedIds.has(id);
  }

  rename(id: string, name: string): void {
    const entry = this.entries.get(this.keyOf(id));
    if (entry && entry.name !== name) this.put({ ...entry, name });
  }

  private put(entry: ScoreEntry): void {
    this.entries.set(this.keyOf(entry.id), entry);
    this.vault.writeJson(this.keyOf(entry.id), entry);
  }

  private keyOf(id: string): string {
    return `scores/${this.gameId}/${id}.json`;
  }
}
