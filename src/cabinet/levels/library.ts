import * as v from 'valibot';
import { PICTURE } from '../scores.ts';
import type { Vault } from '../vault.ts';

/** It keeps the files as they were written, so that they can be edited and saved again. */
export const LIBRARY_ENTRY = v.object({
  /** The digest of what the files hold, by which their boards are known too. It names the entry's file. */
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
  name: v.string(),
  summary: v.string(),
  /** When it was last opened. */
  date: v.pipe(v.string(), v.isoTimestamp()),
  picture: PICTURE,
  files: v.pipe(v.array(v.object({ name: v.string(), text: v.string() })), v.minLength(1)),
  /** All that is played, where the files were opened on top of others, such as a config. */
  whole: v.optional(v.object({ mode: v.string(), content: v.unknown() })),
});

export type LibraryEntry = v.InferOutput<typeof LIBRARY_ENTRY>;

/** The levels that a player has opened in one game. */
export class Library {
  private readonly entries = new Map<string, LibraryEntry>();

  constructor(
    private readonly vault: Vault,
    private readonly gameId: string,
  ) {}

  /** Reads only the entries that are not known yet, since a set can be large. */
  async refresh(): Promise<void> {
    for (const key of await this.vault.list(`levels/${this.gameId}`)) {
      const entry = this.entries.get(key) ?? (await this.vault.readJson(key, LIBRARY_ENTRY));
      if (entry) this.entries.set(key, entry);
    }
  }

  /** The one last opened first. */
  all(): LibraryEntry[] {
    return [...this.entries.values()].sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  }

  nameOf(content: string | null): string | undefined {
    return content === null ? undefined : this.entries.get(this.keyOf(content))?.name;
  }

  keep(entry: LibraryEntry): void {
    this.entries.set(this.keyOf(entry.id), entry);
    this.vault.writeJson(this.keyOf(entry.id), entry);
  }

  remove({ id }: LibraryEntry): void {
    this.entries.delete(this.keyOf(id));
    this.vault.remove(this.keyOf(id));
  }

  private keyOf(id: string): string {
    return `levels/${this.gameId}/${id}.json`;
  }
}
