import * as v from 'valibot';
import type { Setup } from '../../engine/game.ts';
import { digest } from '../../replay/digest.ts';
import { contentId } from '../boards.ts';
import type { Vault } from '../vault.ts';

const FIRST_LEVEL = 1;

export const REACHED = v.pipe(v.number(), v.safeInteger(), v.minValue(FIRST_LEVEL));

/** How far the player has come in each of one game's courses. It never goes back. */
export class Progress {
  private readonly reached = new Map<string, number>();

  constructor(
    private readonly vault: Vault,
    private readonly gameId: string,
  ) {}

  async refresh(): Promise<void> {
    for (const key of await this.vault.list(`reached/${this.gameId}`)) {
      const stored = (await this.vault.readJson(key, REACHED)) ?? FIRST_LEVEL;
      this.reached.set(key, Math.max(stored, this.reached.get(key) ?? FIRST_LEVEL));
    }
  }

  /** Counted from 1; one more than the last level once that is cleared. */
  reachedIn(setup: Setup): number {
    return this.reached.get(this.keyOf(setup)) ?? FIRST_LEVEL;
  }

  note(setup: Setup, level: number): void {
    if (level <= this.reachedIn(setup)) return;
    this.reached.set(this.keyOf(setup), level);
    this.vault.updateJson(this.keyOf(setup), REACHED, (stored = FIRST_LEVEL) => Math.max(stored, level));
  }

  private keyOf({ mode, content }: Setup): string {
    return `reached/${this.gameId}/${digest([mode, contentId(content)])}.json`;
  }
}
