import { expectInteger, expectOneOf } from '../engine/expect.ts';
import type { Game } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { resolveSetup } from '../engine/setup.ts';
import { InputReader } from './input-log.ts';
import type { Replay } from './replay.ts';
import { Run } from './run.ts';

const CLAIMS = ['score', 'result', 'outcome', 'hash', 'assisted', 'custom'] as const;

/** Plays a replay that nobody vouches for, and refuses it as soon as it breaks a rule. */
export class Playback {
  readonly run: Run;
  private readonly reader: InputReader;

  constructor(
    game: Game,
    private readonly replay: Replay,
  ) {
    this.run = new Run(game, resolveSetup(game, replay), replay.bot);
    if (replay.assisted) this.run.markAssisted();
    const fields = Object.keys(game.inputs);
    const { players } = this.run.mode;
    for (const { player, field } of replay.columns) {
      expectOneOf('input', field, fields);
      expectInteger('player', player, { min: 0, max: players - 1 });
    }
    this.reader = new InputReader(replay.columns, fields, players);
  }

  playTo(ticks: number): Run {
    const { run, reader } = this;
    while (run.ticks < ticks) {
      if (run.isOver) throw new Refusal(`the run ends at tick ${run.ticks}, but the replay goes on`);
      if (!run.follow(reader)) throw new Refusal(`move ${run.ticks + 1} is against the rules`);
    }
    return run;
  }

  /** Plays the rest, and refuses the replay unless it comes out as it claims. */
  finish(): Run {
    const { replay } = this;
    const run = this.playTo(replay.ticks);
    const played = {
      ...run.standing(),
      assisted: run.status().assisted,
      custom: replay.content !== undefined,
    };
    for (const claim of CLAIMS) {
      if (played[claim] !== replay[claim]) {
        throw new Refusal(
          `the replay claims ${claim} ${replay[claim]}, but playing it gives ${played[claim]}`,
        );
      }
    }
    return run;
  }
}

/** Plays the first `ticks` of a replay. The run that it returns can be played on. */
export function playBack(game: Game, replay: Replay, ticks: number): Run {
  return new Playback(game, replay).playTo(ticks);
}

export function verify(game: Game, replay: Replay): Run {
  return new Playback(game, replay).finish();
}
