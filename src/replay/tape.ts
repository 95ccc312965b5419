// A replay made ready for seeking: it is verified once, and states are kept along the way.
import type { Game, GameEvent, GameState, Input, Mode, Setup } from '../engine/game.ts';
import { clamp } from '../engine/geometry.ts';
import { ticksIn } from '../engine/time.ts';
import { InputReader } from './input-log.ts';
import { MEGABYTE } from './limits.ts';
import { Playback } from './playback.ts';
import type { Replay } from './replay.ts';
import type { Run } from './run.ts';

const TICKS_BETWEEN_KEYFRAMES = ticksIn(5);
/** Past this, every second keyframe goes, so that the longest replay seeks more slowly but still fits. */
const MAX_KEYFRAME_CHARACTERS = 16 * MEGABYTE;
/** A long load lets the screen be drawn this often. */
const TICKS_BETWEEN_BREATHS = 50_000;

/** A place on a tape, from which it plays forward. */
export class Playhead {
  /** What the last step was given, and what it brought. */
  inputs: readonly Input[] = [];
  events: GameEvent[] = [];
  private readonly reader: InputReader;

  constructor(
    private readonly tape: Tape,
    readonly state: GameState,
    public ticks: number,
  ) {
    this.reader = new InputReader(
      tape.replay.columns,
      Object.keys(tape.game.inputs),
      tape.mode.players,
      ticks,
    );
  }

  get game(): Game {
    return this.tape.game;
  }

  get isAtEnd(): boolean {
    return this.ticks >= this.tape.replay.ticks;
  }

  step(): void {
    if (this.events.length > 0) this.events = [];
    this.inputs = this.reader.next();
    this.game.step(this.state, this.inputs, this.emit);
    this.ticks += 1;
  }

  private readonly emit = (event: GameEvent): void => {
    this.events.push(event);
  };
}

export class Tape {
  readonly game: Game;
  readonly mode: Mode;
  readonly setup: Setup;
  /** States as JSON, one every `interval` ticks. */
  private keyframes: string[] = [];
  private interval = TICKS_BETWEEN_KEYFRAMES;
  private characters = 0;

  private constructor(
    readonly replay: Replay,
    { game, mode, setup }: Run,
  ) {
    this.game = game;
    this.mode = mode;
    this.setup = setup;
  }

  /** Refuses a replay that does not verify. `notice` sees the run after each step. */
  static async load(game: Game, replay: Replay, notice?: (run: Run) => void): Promise<Tape> {
    const playback = new Playback(game, replay);
    const { run } = playback;
    const tape = new Tape(replay, run);
    tape.keep(run.state);
    while (run.ticks < replay.ticks) {
      playback.playTo(run.ticks + 1);
      notice?.(run);
      if (run.ticks % tape.interval === 0) tape.keep(run.state);
      if (run.ticks % TICKS_BETWEEN_BREATHS === 0) await new Promise((resume) => setTimeout(resume));
    }
    playback.finish();
    return tape;
  }

  /** A new playhead, with a state of its own, at the nearest tick that the replay has. */
  cue(ticks: number): Playhead {
    const wanted = clamp(Math.round(ticks), 0, this.replay.ticks);
    // It takes at least one step, so that it knows which keys are down.
    const index = Math.max(0, Math.ceil(wanted / this.interval) - 1);
    const playhead = new Playhead(this, JSON.parse(this.keyframes[index] ?? ''), index * this.interval);
    while (playhead.ticks < wanted) playhead.step();
    return playhead;
  }

  private keep(state: GameState): void {
    const keyframe = JSON.stringify(state);
    this.keyframes.push(keyframe);
    this.characters += keyframe.length;
    if (this.characters <= MAX_KEYFRAME_CHARACTERS) return;
    this.keyframes = this.keyframes.filter((_, index) => index % 2 === 0);
    this.characters = this.keyframes.reduce((sum, { length }) => sum + length, 0);
    this.interval *= 2;
  }
}
