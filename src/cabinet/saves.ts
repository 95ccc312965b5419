import * as v from 'valibot';
import type { Game } from '../engine/game.ts';
import { decodeReplay, encodeReplay } from '../replay/file.ts';
import { verify } from '../replay/playback.ts';
import { type Replay, runId, setupId } from '../replay/replay.ts';
import type { Run } from '../replay/run.ts';
import { contentId } from './boards.ts';
import { freshSeed } from './seed.ts';
import type { Vault } from './vault.ts';

/** Beside its replay a save holds what the lobby shows, which would otherwise take playing it through. */
const SAVE = v.object({
  date: v.pipe(v.string(), v.isoTimestamp()),
  mode: v.string(),
  content: v.nullable(v.string()),
  progress: v.string(),
  result: v.number(),
  run: v.string(),
  /** In base 64. */
  replay: v.string(),
});

export type Save = v.InferOutput<typeof SAVE> & { readonly slot: string };

function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
}

/** One game's unfinished runs. Each has a slot of its own, so starting another never overwrites one. */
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
    this.exported = new Set(await this.vault.list(`furthest/${this.game.id}`));
  }

  /** The latest first. */
  all(): Save[] {
    return [...this.saves.values()].sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  }

  newSlot(): string {
    return `saves/${this.game.id}/${Date.now().toString(36)}-${freshSeed().toString(36)}.json`;
  }

  /** The slot that holds exactly this run already, or else a new one. */
  slotFor(replay: Replay): string {
    const id = runId(replay);
    return this.all().find((save) => save.run === id)?.slot ?? this.newSlot();
  }

  /** A run that is over leaves its slot. */
  keep(slot: string, run: Run): void {
    const replay = run.toReplay();
    if (run.isOver) this.discard(slot);
    else this.store(slot, replay, run.status().progress);
    if (this.exported.has(this.furthestKey(replay))) this.noteFurthest(replay);
  }

  discard(slot: string): void {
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
      return await this.restore(decodeReplay(fromBase64(save.replay)));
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

  private store(slot: string, replay: Replay, progress: string): void {
    const save = {
      date: new Date().toISOString(),
      mode: replay.mode,
      content: contentId(replay.content),
      progress,
      result: replay.result,
      run: runId(replay),
      replay: toBase64(encodeReplay(replay)),
    };
    this.saves.set(slot, { ...save, slot });
    this.vault.writeJson(slot, save);
  }

  private noteFurthest(replay: Replay): void {
    this.vault.updateJson(this.furthestKey(replay), v.number(), (ticks = 0) => Math.max(ticks, replay.ticks));
  }

  private furthestKey(replay: Replay): string {
    return `furthest/${this.game.id}/${setupId(replay)}.json`;
  }
}
