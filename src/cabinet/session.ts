import type { Attendant, Controller } from '../cartridge/cartridge.ts';
import type { Device } from '../cartridge/controls.ts';
import type { Hud } from '../cartridge/hud.ts';
import type { Input, Setup } from '../engine/game.ts';
import type { Point } from '../engine/geometry.ts';
import { ticksIn } from '../engine/time.ts';
import type { Day } from '../replay/daily.ts';
import { encodeReplay } from '../replay/file.ts';
import { playBack } from '../replay/playback.ts';
import { runId } from '../replay/replay.ts';
import type { Run } from '../replay/run.ts';
import { type Board, boardOf } from './boards.ts';
import type { FrameTimer } from './clock.ts';
import { ControlPanel } from './control-panel.ts';
import { deviceOf } from './device.ts';
import type { Flow } from './flow.ts';
import { LiveStage } from './live-stage.ts';
import type { Machine } from './machine.ts';
import { cleanName, NAMELESS } from './names.ts';
import type { Ghost } from './replays/ghost.ts';
import { isRanked, type ScoreEntry } from './scores.ts';
import { FULL_PERCENT, type SettingsStore } from './settings.ts';

const TICKS_BETWEEN_SAVES = ticksIn(2);
/** Keys that are still being played would type a name or press a button, so the end waits for them to stop. */
const HANDS_OFF_TICKS = ticksIn(0.6);
const LONGEST_WAIT_TICKS = ticksIn(6);
/** The last explosion plays out. */
const TICKS_BEFORE_GAME_OVER = { ticks: ticksIn(2), turns: ticksIn(1.4) };

export interface Surroundings extends Pick<Flow, 'padInHand' | 'host'> {
  readonly settings: SettingsStore;
  readonly timer: FrameTimer;
  actionLabel(machine: Machine, action: string): string;
}

/** A run that a person is playing. It saves itself as it goes, and enters its own score. */
export class Session extends LiveStage implements Attendant {
  readonly isPreview = false;
  readonly panel = new ControlPanel();
  /** Once the run is over. */
  entry: ScoreEntry | undefined;
  /** In a daily challenge. */
  day: Day | undefined;
  /** What the run is played for, where that is more to the point than its mode. */
  occasion: string | undefined;
  /** In a race. */
  rival: Ghost | undefined;
  /** Begins this challenge again, where a new game would be another one. */
  rematch: (() => void) | undefined;
  private readonly controller: Controller;
  private readonly settings: SettingsStore;
  private isUnsaved = false;
  private ticksSinceSave = 0;
  private ticksSinceEnd = 0;
  private quietTicks = 0;

  constructor(
    readonly machine: Machine,
    public run: Run,
    /** Where it was last saved. */
    public slot: string | undefined,
    private readonly surroundings: Surroundings,
  ) {
    super();
    this.settings = surroundings.settings;
    this.controller = machine.cartridge.createController(this);
  }

  get scene(): unknown {
    return this.controller.scene;
  }

  override get ghost(): Point | undefined {
    return this.rival?.placeAt(this.blend);
  }

  get board(): Board {
    return boardOf(this.run.mode, this.run.setup, this.run.status().assisted);
  }

  get hasPlayedOut(): boolean {
    const hasShown = this.ticksSinceEnd >= TICKS_BEFORE_GAME_OVER[this.run.game.clock];
    return hasShown && (this.quietTicks >= HANDS_OFF_TICKS || this.ticksSinceEnd >= LONGEST_WAIT_TICKS);
  }

  /** Whether starting another run would give something up. */
  get isUnderWay(): boolean {
    return this.run.hasInputs && !this.run.isOver;
  }

  hud(): Hud {
    return this.controller.hud(this.run.state);
  }

  override advance(seconds: number): void {
    super.advance(seconds * this.pace);
  }

  /** A turn is taken as soon as it is given, so two quick presses are two moves, in order. */
  noticeInput(): void {
    if (this.run.game.clock === 'turns') this.takeStep();
  }

  get options(): Setup['options'] {
    return this.run.setup.options;
  }

  get device(): Device {
    return deviceOf(this.surroundings);
  }

  get canUndo(): boolean {
    return this.run.ticks > 0 && !this.run.isOver;
  }

  undo(): void {
    if (!this.canUndo) return;
    this.run = playBack(this.run.game, this.run.toReplay(), this.run.ticks - 1);
    this.rival?.follow(this.run);
    this.markAssisted();
  }

  advice(player: number): Input | undefined {
    const { game, setup, state } = this.run;
    return this.machine.bots?.expert(setup, player).play(game.observe(state));
  }

  keyOf(id: string): string | undefined {
    return this.machine.bindings.firstKeyOf(id);
  }

  keyLabelOf(id: string): string {
    const name = this.device === 'touch' ? this.machine.bindings.actionNamed(id)?.label : undefined;
    return name ?? this.surroundings.actionLabel(this.machine, id);
  }

  markAssisted(): void {
    this.run.markAssisted();
    this.isUnsaved = true;
  }

  isSilenced(message: string): boolean {
    return this.settings.current.silenced[`${this.gameId}/${message}`] ?? false;
  }

  setSilenced(message: string, isSilenced: boolean): void {
    this.settings.update(({ silenced }) => ({
      silenced: { ...silenced, [`${this.gameId}/${message}`]: isSilenced },
    }));
  }

  save(): void {
    this.ticksSinceSave = 0;
    if (!this.isUnsaved || !(this.run.hasInputs || this.slot)) return;
    this.isUnsaved = false;
    this.slot = this.machine.saves.keep(this.run, this.slot, this.rival?.saved);
    this.machine.noteProgress(this.run);
  }

  /** Gives the run up: its save goes, and is not written again. */
  abandon(): void {
    this.save();
    this.machine.saves.discard(this.slot);
  }

  protected tick(): void {
    if (this.run.isOver) this.ticksSinceEnd += 1;
    this.quietTicks = this.panel.checkBusy() ? 0 : this.quietTicks + 1;
    this.takeStep();
    this.ticksSinceSave += 1;
    if (this.ticksSinceSave >= TICKS_BETWEEN_SAVES) this.save();
  }

  /** A share of full speed. Time means nothing in a turn-based game, so the setting leaves it alone. */
  private get pace(): number {
    return this.run.game.clock === 'ticks' ? this.settings.current.speed / FULL_PERCENT : 1;
  }

  private takeStep(): void {
    const { run, controller, panel } = this;
    if (run.isOver) return;
    panel.isLatching = this.settings.current.latching;
    panel.sensitivity = this.settings.current.sensitivity / FULL_PERCENT;
    const inputs = panel.poll(this.surroundings.timer.nowMs, (controls) =>
      controller.poll(run.state, controls),
    );
    if (!inputs || run !== this.run) return;
    if (this.pace < 1) run.markAssisted();
    if (run.step(inputs)) this.isUnsaved = true;
    controller.notice?.(run.state, run.events);
    this.rival?.follow(run);
    this.announceStep();
    if (run.isOver) this.enterScore();
  }

  /** At once, and before the save goes: closing the window during the last explosion loses nothing. */
  protected enterScore(): void {
    const replay = this.run.toReplay();
    this.entry = {
      id: runId(replay),
      name: cleanName(this.settings.current.player) || NAMELESS,
      date: new Date().toISOString(),
      board: this.board,
      seed: replay.seed,
      score: replay.score,
      result: replay.result,
      outcome: replay.outcome === 'won' ? 'won' : 'lost',
      progress: this.run.status().progress,
      level: this.machine.cartridge.levelOf?.(this.run.state),
      picture: this.machine.cartridge.picture(this.run.state),
    };
    if (isRanked(this.entry, this.run.mode.ranking))
      this.machine.scores.add(this.entry, encodeReplay(replay));
    this.save();
  }
}
