import type { Cartridge } from '../../cartridge/cartridge.ts';
import type { GameState } from '../../engine/game.ts';
import { lerp, type Point } from '../../engine/geometry.ts';
import { distanceBetween } from '../../engine/heading.ts';
import { encodeReplay } from '../../replay/file.ts';
import { toBase64 } from '../../replay/link.ts';
import { Playback } from '../../replay/playback.ts';
import type { Run } from '../../replay/run.ts';
import type { Playhead } from '../../replay/tape.ts';
import { compareResults } from '../boards.ts';
import type { SavedGhost } from '../saves.ts';
import type { Recording } from './recording.ts';

/** In field units. A longer move in one step is a leap, such as to a new life, and is not drawn as a glide. */
const LONGEST_GLIDE = 20;
/** A save is written every two seconds, so a longer ghost than this is left out of it. */
const LARGEST_SAVED_BYTES = 500_000;

/** A recorded run that plays beside a live one, on the same setup. */
export class Ghost {
  /** In the unit of the result; above 0 where the live run is doing better. */
  lead = 0;
  /** As the live run's save holds it. */
  readonly saved: SavedGhost | undefined;
  private playhead: Playhead;
  private place: Point | undefined;
  private formerPlace: Point | undefined;
  private furthest = Number.NEGATIVE_INFINITY;
  /** The first of the ghost's splits that the live run has not passed. */
  private nextSplit = 0;

  constructor(
    private readonly cartridge: Cartridge,
    readonly recording: Recording,
  ) {
    this.playhead = recording.tape.cue(0);
    const file = encodeReplay(recording.tape.replay);
    if (file.length <= LARGEST_SAVED_BYTES) this.saved = { player: recording.player, replay: toBase64(file) };
  }

  /** Comes alongside a run at any point of it. The lead depends on all that went before. */
  join(run: Run): void {
    const playback = new Playback(run.game, run.toReplay());
    for (let ticks = 0; ticks <= run.ticks; ticks++) this.follow(playback.playTo(ticks));
  }

  /** After each step of the live run, and after an undo. */
  follow(run: Run): void {
    this.keepUpWith(run);
    this.formerPlace = this.place;
    const place = this.cartridge.race?.placeOf?.(this.playhead.state, run.state);
    this.place = place && { x: place.x, y: place.y };

    const { result } = run.status();
    const progress = this.cartridge.race?.progressOf?.(run.state);
    const over = (rival: number): number => compareResults(rival, result, run.mode.ranking);
    if (run.isOver) this.lead = over(this.recording.tape.replay.result);
    else if (progress === undefined) this.lead = over(run.game.status(this.playhead.state).result);
    else this.followSplits(progress, over);
  }

  placeAt(blend: number): Point | undefined {
    const { formerPlace: from, place: to } = this;
    if (!from || !to || distanceBetween(from, to) > LONGEST_GLIDE) return to;
    return { x: lerp(from.x, to.x, blend), y: lerp(from.y, to.y, blend) };
  }

  private keepUpWith(run: Run): void {
    const clockOf = ({ state, ticks }: { state: GameState; ticks: number }): number =>
      this.cartridge.race?.clockOf?.(state) ?? ticks;
    if (clockOf(this.playhead) > clockOf(run)) this.playhead = this.recording.tape.cue(run.ticks);
    while (!this.playhead.isAtEnd && clockOf(this.playhead) < clockOf(run)) this.playhead.step();
  }

  /** As at a checkpoint: the lead is set on reaching new ground, and runs down once the ghost had moved on. */
  private followSplits(progress: number, over: (rival: number) => number): void {
    const { splits } = this.recording;
    if (progress > this.furthest) {
      this.furthest = progress;
      while ((splits[this.nextSplit]?.progress ?? progress + 1) <= progress) this.nextSplit += 1;
      this.lead = over(splits[this.nextSplit - 1]?.result ?? 0);
    }
    const reached = splits[this.nextSplit - 1];
    if (reached) this.lead = Math.min(this.lead, over(reached.worst));
  }
}
