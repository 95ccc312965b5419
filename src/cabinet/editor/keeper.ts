import type { Flow } from '../flow.ts';
import { contentOf, DRAFT, type Draft, newKey, type StoredDraft } from './drafts.ts';

const FORKED = 'Another tab has changed this draft, so yours goes on as a copy. Drafts has both.';

/** Stores one draft as it changes, and never over what another tab has stored. */
export class Keeper {
  /** Once it has been stored. */
  key: string | undefined;
  /** What this tab last read or wrote under the key. */
  private known: string | undefined;
  private hasPutBy = false;
  private waiting: Draft | undefined;
  private writing: Promise<void> | undefined;

  constructor(
    private readonly flow: Flow,
    private readonly gameId: string,
    stored?: StoredDraft,
  ) {
    this.key = stored?.key;
    this.known = stored && contentOf(stored.draft);
  }

  get isWriting(): boolean {
    return this.writing !== undefined;
  }

  /** Of drafts that come faster than they can be written, the last is enough. */
  keep(draft: Draft): void {
    this.waiting = draft;
    this.writing ??= this.write();
  }

  /** As a draft of its own, for what undo could not bring back after a reload. */
  putBy(draft: Draft, note: string): void {
    this.hasPutBy = true;
    this.flow.vault.writeJson(newKey(this.gameId), { ...draft, note });
  }

  async settled(): Promise<void> {
    await this.writing;
  }

  private async write(): Promise<void> {
    const { vault, host } = this.flow;
    while (this.waiting) {
      const key = await this.freeKey();
      this.key = key;
      this.known = contentOf(this.waiting);
      vault.writeJson(key, this.waiting);
      this.waiting = undefined;
      await vault.flush();
    }
    this.writing = undefined;
    host.changed();
  }

  private async freeKey(): Promise<string> {
    const { key, flow } = this;
    if (key === undefined) return newKey(this.gameId);
    const stored = await flow.vault.readJson(key, DRAFT);
    await flow.vault.flush();
    // Where the copy found no room, the stored draft must serve as that.
    const isLastCopy = this.hasPutBy && flow.vault.hasFailed;
    this.hasPutBy = false;
    if (isLastCopy) return newKey(this.gameId);
    if (!stored || contentOf(stored) === this.known) return key;
    flow.notify(FORKED, 'warning');
    return newKey(this.gameId);
  }
}
