import type { Controller } from '../../cartridge/cartridge.ts';
import type { Hud } from '../../cartridge/hud.ts';
import { clamp } from '../../engine/geometry.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../engine/time.ts';
import type { Playhead } from '../../replay/tape.ts';
import { LiveStage, TICKS_PER_SHOWN_TURN } from '../live-stage.ts';
import type { Machine } from '../machine.ts';
import { Shutter } from '../shutter.ts';
import type { Landmark, Recording } from './recording.ts';
import { spectatorOf } from './spectator.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** A key that was down for one tick stays on show long enough to be read. */
const KEY_GLOW_TICKS = 8;
/** The last explosion plays out. */
const CLOSING_TICKS = ticksIn(2);
/** A jump lands this far before its landmark, so that it is seen to happen. */
const RUN_UP = { ticks: ticksIn(2), turns: 1 };
const SKIP = { ticks: ticksIn(5), turns: 5 };

/** A replay being watched. */
export class Screening extends LiveStage {
  readonly isPreview = false;
  readonly scene = undefined;
  run: Playhead;
  isPlaying = true;
  speed = 1;
  /** Leads back to the board or the list that it was chosen from, if it was. */
  goBack: (() => void) | undefined;
  /** Called when it has played to its end. */
  onEnd: (() => void) | undefined;
  private readonly controller: Controller;
  /** Each key, with the tick at which it was last down. */
  private readonly keysDown = new Map<string, number>();
  private readonly shutter: Shutter;
  private idleTicks = 0;

  constructor(
    readonly machine: Machine,
    readonly recording: Recording,
    /** Where it can be found again, as a whole address. */
    readonly address: string,
  ) {
    super();
    this.run = recording.tape.cue(0);
    this.shutter = new Shutter(machine.cartridge.isCrowded);
    this.controller = machine.cartridge.createController(spectatorOf(recording.tape.setup));
  }

  override get blend(): number {
    return this.isPlaying ? super.blend : 1;
  }

  override get isHurried(): boolean {
    return this.isPlaying && this.speed > 1;
  }

  /** A turn's animation goes on to its end in a pause. */
  get isMoving(): boolean {
    return this.isPlaying || this.run.game.clock === 'turns';
  }

  /** With `{action}` for an action's key. */
  get keys(): string[] {
    const glow = this.run.game.clock === 'ticks' ? KEY_GLOW_TICKS : 1;
    return [...this.keysDown].filter(([, ticks]) => this.run.ticks - ticks < glow).map(([key]) => key);
  }

  get lastLandmark(): Landmark | undefined {
    return this.recording.landmarks.findLast(({ ticks }) => ticks <= this.run.ticks);
  }

  hud(): Hud {
    return this.controller.hud(this.run.state);
  }

  override advance(seconds: number): void {
    if (this.isMoving)
      super.advance(this.isPlaying ? this.shutter.pass(seconds, this.speed) * this.speed : seconds);
  }

  /** From the end, it begins again. */
  play(): void {
    if (this.run.isAtEnd) this.seek(0);
    this.isPlaying = true;
  }

  togglePlaying(): void {
    if (this.isPlaying) this.isPlaying = false;
    else this.play();
  }

  /** Takes 1 or -1, as do the three below. */
  changeSpeed(way: number): void {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + way, 0, SPEEDS.length - 1)] ?? this.speed;
  }

  stepOnce(way: number): void {
    this.isPlaying = false;
    if (way < 0) this.seek(this.run.ticks - 1);
    if (way < 0 || this.run.isAtEnd) return;
    // The view's clock goes on by the one tick, or its sparks would hang in the air.
    super.advance(1 / TICKS_PER_SECOND);
    this.playStep();
  }

  skip(way: number): void {
    this.seek(this.run.ticks + way * SKIP[this.run.game.clock]);
  }

  jumpToLandmark(way: number): void {
    const { ticks, game } = this.run;
    const runUp = RUN_UP[game.clock];
    const stops = this.recording.landmarks.map((landmark) => Math.max(0, landmark.ticks - runUp));
    const stop = way > 0 ? stops.find((at) => at > ticks) : stops.findLast((at) => at < ticks - runUp / 2);
    this.seek(stop ?? (way > 0 ? this.recording.tape.replay.ticks : 0));
  }

  seek(ticks: number): void {
    this.run = this.recording.tape.cue(ticks);
    this.idleTicks = 0;
    this.keysDown.clear();
    this.noteKeys();
  }

  protected tick(): void {
    if (!this.isPlaying) return;
    this.idleTicks += 1;
    if (this.run.isAtEnd) this.closeIfDue();
    else if (this.run.game.clock === 'ticks' || this.idleTicks >= TICKS_PER_SHOWN_TURN) this.playStep();
  }

  private closeIfDue(): void {
    if (this.idleTicks < CLOSING_TICKS * this.speed) return;
    this.isPlaying = false;
    this.onEnd?.();
  }

  private playStep(): void {
    this.idleTicks = 0;
    this.run.step();
    this.noteKeys();
    this.announceStep();
  }

  private noteKeys(): void {
    for (const [player, input] of this.run.inputs.entries()) {
      for (const key of this.machine.cartridge.keysOf?.(input, player) ?? [])
        this.keysDown.set(key, this.run.ticks);
    }
  }
}
