import * as v from 'valibot';
import { derived } from '../engine/derived.ts';
import type { Game } from '../engine/game.ts';
import { decodeReplay, encodeReplay } from '../replay/file.ts';
import { fromBase64, toBase64 } from '../replay/link.ts';
import { verify } from '../replay/playback.ts';
import { type Replay, runId, setupId } from '../replay/replay.ts';
import type { Run } from '../replay/run.ts';
import { contentId } from './boards.ts';
import type { Vault } from './vault.ts';

/** Beside its replay a save holds what the lobby shows, which would otherwise take playing it through. */
export const SAVE = v.object({
  date: v.pipe(v.string(), v.isoTimestamp()),
  mode: v.string(),
  content: v.nullable(v.string()),
  progress: v.string(),
  result: v.number(),
  /** The slot of the run's previous save, in case the window closed before that was removed. */
  replaces: v.optional(v.string()),
  /** In base 64. */
  replay: v.string(),
  /** In a race: whose run is being raced, and its replay in base 64. */
  ghost: v.optional(v.object({ player: v.optional(v.string()), replay: v.string() })),
});

export type Save = v.InferOutput<typeof SAVE> & { readonly slot: string };

export type SavedGhost = NonNullable<Save['ghost']>;

const unpacked = derived((save: Save) => decodeReplay(fromBase64(save.replay)));

/** Nothing for a damaged save, which is reported when someone continues it. */
export function replayIn(save: Save): Replay | undefined {
  try {
    return unpacked(save);
  } catch {
    return undefined;
  }
}

/**
 * One game's unfinished runs. A save's slot is named for its inputs, and it removes only the save that it
 * grew from, so two windows that go on from one save each keep their own progress.
 */
export class SaveShelf {
  private saves = new Map<string, Save>();
  /** Keys of the runs that have been saved to a file, under which their furthest tick is kept. */
  private exported = new Set<string>();

  constructor(
    private readonly vault: Vault,
    private readonly game: Game,
  ) {}

  async refresh(): Promise<void> {
    const saves = new Map<string, Save>();
    for (const slot of await this.vault.list(`saves/${this.game.id}`)) {
      const save = await this.vault.readJson(slot, SAVE);
      if (save) saves.set(slot, { ...save, slot });
    }
    this.saves = saves;
    for (const { replaces, date } of saves.values()) {
      const replaced = replaces === undefined ? undefined : saves.get(replaces);
      // One that is newer was loaded from a file since, and is no leftover.
      if (replaced && replaced.date <= date) this.discard(replaces);
    }
    this.exported = new Set(await this.vault.list(`furthest/${this.game.id}`));
  }

  /** The latest first. */
  all(): Save[] {
    return [...this.saves.values()].sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  }

  /** Saves a run in place of its previous save, and returns its slot. A run that is over has none. */
  keep(run: Run, previous: string | undefined, ghost?: SavedGhost): string | undefined {
    const replay = run.toReplay();
    const slot = run.isOver ? undefined : this.store(replay, run.status().progress, previous, ghost);
    if (run.isOver) this.discard(previous);
    if (this.exported.has(this.furthestKey(replay))) this.noteFurthest(replay);
    return slot;
  }

  discard(slot: string | undefined): void {
    if (slot === undefined) return;
    this.saves.delete(slot);
    this.vault.remove(slot);
  }

  /** From now on the run's progress is tracked, so that going back to this file can be told from going on. */
  noteExport(replay: Replay): void {
    this.exported.add(this.furthestKey(replay));
    this.noteFurthest(replay);
  }

  /** Returns nothing for a save that does not play, which is set aside. */
  async resume(save: Save): Promise<Run | undefined> {
    try {
      // A stored save is always the latest of its attempt, however far another attempt on its seed went.
      return verify(this.game, decodeReplay(fromBase64(save.replay)));
    } catch (error) {
      this.saves.delete(save.slot);
      this.vault.reject(save.slot, error);
      return undefined;
    }
  }

  /** Going back to an earlier moment of a run makes it unranked. */
  async restore(replay: Replay): Promise<Run> {
    const run = verify(this.game, replay);
    const furthest = await this.vault.readJson(this.furthestKey(replay), v.number());
    if (furthest !== undefined && furthest > replay.ticks) run.markAssisted();
    return run;
  }

  private store(replay: Replay, progress: string, previous: string | undefined, ghost?: SavedGhost): string {
    const slot = `saves/${this.game.id}/${runId(replay)}.json`;
    const replaces = previous === slot ? undefined : previous;
    const save = {
      date: new Date().toISOString(),
      mode: replay.mode,
      content: contentId(replay.content),
      progress,
      result: replay.result,
      replaces,
      replay: toBase64(encodeReplay(replay)),
      ghost,
    };
    this.saves.set(slot, { ...save, slot });
    if (replaces) this.saves.delete(replaces);
    this.vault.writeJson(slot, save, replaces);
    return slot;
  }

  private noteFurthest(replay: Replay): void {
    this.vault.updateJson(this.furthestKey(replay), v.number(), (ticks = 0) => Math.max(ticks, replay.ticks));
  }

  private furthestKey(replay: Replay): string {
    return `furthest/${this.game.id}/${setupId(replay)}.json`;
  }
}
