import type { Game, GameEvent, GameTypes, Mode, Outcome, Setup, Status } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { modeOf } from '../engine/setup.ts';
import { digest } from './digest.ts';
import { InputLog, type InputReader } from './input-log.ts';
import { MAX_TICKS } from './limits.ts';
import type { Replay, Standing } from './replay.ts';

function isInvalid({ type }: GameEvent): boolean {
  return type === 'invalid';
}

/** Steps a game and records its inputs. People, bots and replays all play through one. */
export class Run<T extends GameTypes = GameTypes> {
  readonly mode: Mode;
  readonly state: T['state'];
  /** What the last step brought. */
  events: T['event'][] = [];
  ticks = 0;
  private wasAssisted: boolean;
  private readonly log: InputLog;

  constructor(
    readonly game: Game<T>,
    readonly setup: Setup<T['content']>,
    readonly isBot = false,
  ) {
    this.mode = modeOf(game, setup.mode);
    this.state = game.start(setup);
    this.log = new InputLog(game.inputs, this.mode.players);
    this.wasAssisted = this.mode.options.some(
      (option) => option.effect === 'unranked' && setup.options[option.id] !== option.default,
    );
  }

  get outcome(): Outcome {
    const { outcome } = this.state;
    return outcome === 'unfinished' && this.ticks >= MAX_TICKS ? 'lost' : outcome;
  }

  get isOver(): boolean {
    return this.outcome !== 'unfinished';
  }

  /** Whether anyone has done anything yet. */
  get hasInputs(): boolean {
    return !this.log.isEmpty;
  }

  /** Returns false for a turn that the game refused, which is not recorded. */
  step(inputs: readonly T['input'][]): boolean {
    return this.advance(inputs, this.log.offer(inputs));
  }

  /** Takes the next step of a recording that has given every step so far, and so knows when nothing changes. */
  follow(reader: InputReader): boolean {
    return reader.isHolding ? this.advance(reader.next(), false) : this.step(reader.next());
  }

  /** Makes the run unranked, for good. */
  markAssisted(): void {
    this.wasAssisted = true;
  }

  status(): Status {
    const status = this.game.status(this.state);
    return { ...status, outcome: this.outcome, assisted: status.assisted || this.wasAssisted };
  }

  /** The hash covers a fixed list, never the whole state, whose shape must stay free to change. */
  standing(): Standing {
    const { score, result, outcome } = this.status();
    return { score, result, outcome, hash: digest([this.ticks, this.state.random, score, result, outcome]) };
  }

  toReplay(): Replay {
    const { mode, version, seed, options, content } = this.setup;
    return {
      game: this.game.id,
      mode,
      version,
      ticks: this.ticks,
      custom: content !== undefined,
      assisted: this.status().assisted,
      bot: this.isBot,
      seed,
      options,
      content,
      columns: this.log.columns(),
      ...this.standing(),
    };
  }

  private advance(inputs: readonly T['input'][], anyChanged: boolean): boolean {
    if (this.isOver) throw new Refusal('the run is over');
    if (this.events.length > 0) this.events = [];
    this.game.step(this.state, inputs, this.emit);
    if (this.game.clock === 'turns' && this.events.some(isInvalid)) return false;
    if (anyChanged) this.log.record(this.ticks);
    this.ticks += 1;
    return true;
  }

  private readonly emit = (event: T['event']): void => {
    this.events.push(event);
  };
}
