import { expectInteger, expectRecord, refuse } from '../engine/expect.ts';
import type { Game, GameTypes, Input, Mode, ModeOption, Outcome, Range, Setup } from '../engine/game.ts';
import { MAX_SEED } from '../engine/random.ts';
import { Refusal } from '../engine/refusal.ts';
import { resolveSetup, type SetupRequest } from '../engine/setup.ts';
import { ticksIn } from '../engine/time.ts';
import { encodeReplay } from './file.ts';
import { Run } from './run.ts';

const REPEATS: Range = { min: 1, max: ticksIn(60) };
const FIRST_SEED = 1;

/** How a run stands after a reset or a step. */
export interface Transition<T extends GameTypes = GameTypes> {
  /** It holds until the next step. */
  readonly observation: T['published'];
  readonly score: number;
  /** The gain in the result that ranks, signed so that more is better. */
  readonly reward: number;
  /** The rules ended the run. */
  readonly terminated: boolean;
  /** The run reached the length limit before the rules ended it. */
  readonly truncated: boolean;
  readonly outcome: Outcome;
  readonly events: readonly T['event'][];
}

export interface Opening<T extends GameTypes = GameTypes> extends Transition<T> {
  readonly mode: string;
  readonly seed: number;
}

/** A mode as it is sent, without its functions. */
interface DescribedMode extends Omit<Mode, 'checkContent' | 'options'> {
  readonly options: readonly Omit<ModeOption, 'maxWith'>[];
}

export interface Description extends Pick<Game, 'clock' | 'inputs'> {
  readonly game: string;
  readonly modes: readonly DescribedMode[];
}

/** A game for a program to play, a step at a time. A call that is refused changes nothing. */
export class Environment<T extends GameTypes = GameTypes> {
  private run: Run<T> | undefined;

  constructor(private readonly game: Game<T>) {}

  describe(): Description {
    const { id, clock, modes, inputs } = this.game;
    return { game: id, clock, modes, inputs };
  }

  /** Without a seed it takes the one after the last, so that runs differ and a whole series repeats. */
  reset(request: Partial<SetupRequest> = {}): Opening<T> {
    const setup = resolveSetup(this.game, { ...request, seed: request.seed ?? seedAfter(this.run?.setup) });
    this.run = new Run(this.game, setup, true);
    return { ...transitionOf(this.run, this.run.status().result, []), mode: setup.mode, seed: setup.seed };
  }

  /** Takes an input, or a list with one a player. Repeats stop at the end of the run, or at a refused turn. */
  step(given: unknown, repeat: unknown = 1): Transition<T> {
    const run = this.latestRun();
    if (run.isOver) throw new Refusal('the run is over: reset to start another');
    const inputs = inputsOf(this.game, run.mode, given);
    const steps = expectInteger('repeat', repeat, REPEATS);

    const resultBefore = run.status().result;
    const events: T['event'][] = [];
    for (let step = 0; step < steps && !run.isOver; step++) {
      const wasTaken = run.step(inputs);
      events.push(...run.events);
      if (!wasTaken) break;
    }
    return transitionOf(run, resultBefore, events);
  }

  /** The file of the run so far. */
  replay(): Uint8Array {
    return encodeReplay(this.latestRun().toReplay());
  }

  private latestRun(): Run<T> {
    if (!this.run) throw new Refusal('there is no run yet: reset first');
    return this.run;
  }
}

function seedAfter(setup: Setup | undefined): number {
  return setup ? (setup.seed + 1) % (MAX_SEED + 1) : FIRST_SEED;
}

function inputsOf(game: Game, mode: Mode, given: unknown): Input[] {
  if (mode.players === 1 && !Array.isArray(given)) return [inputOf(game, 'step', given)];
  if (!Array.isArray(given) || given.length !== mode.players) {
    refuse(
      'step',
      mode.players === 1 ? 'one input' : `a list of ${mode.players} inputs, one a player`,
      given,
    );
  }
  return given.map((input, player) => inputOf(game, `step[${player}]`, input));
}

/** Fields that are left out are 0. */
export function inputOf({ inputs }: Game, name: string, given: unknown): Input {
  const fields = expectRecord(name, given, Object.keys(inputs));
  const input: Record<string, number> = {};
  for (const [field, range] of Object.entries(inputs)) {
    input[field] = fields[field] === undefined ? 0 : expectInteger(`${name}.${field}`, fields[field], range);
  }
  return input;
}

function transitionOf<T extends GameTypes>(
  run: Run<T>,
  resultBefore: number,
  events: readonly T['event'][],
): Transition<T> {
  const { score, result, outcome } = run.status();
  const terminated = run.state.outcome !== 'unfinished';
  return {
    observation: run.game.publish(run.state),
    score,
    reward: run.mode.ranking.order === 'highest' ? result - resultBefore : resultBefore - result,
    terminated,
    truncated: run.isOver && !terminated,
    outcome,
    events,
  };
}
