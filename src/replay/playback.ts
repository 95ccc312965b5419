import { expectInteger, expectOneOf } from '../engine/expect.ts';
import type { Game } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { resolveSetup } from '../engine/setup.ts';
import { InputReader } from './input-log.ts';
import type { Replay } from './replay.ts';
import { Run } from './run.ts';

/** Plays the first `ticks` of a replay. The run that it returns can be played on. */
export function playBack(game: Game, replay: Replay, ticks: number): Run {
  const run = new Run(game, resolveSetup(game, replay), replay.bot);
  if (replay.assisted) run.markAssisted();
  const fields = Object.keys(game.inputs);
  for (const { player, field } of replay.columns) {
    expectOneOf('input', field, fields);
    expectInteger('player', player, { min: 0, max: run.mode.players - 1 });
  }
  const reader = new InputReader(replay.columns, fields, run.mode.players);
  while (run.ticks < ticks) {
    if (run.isOver) throw new Refusal(`the run ends at tick ${run.ticks}, but the replay goes on`);
    if (!run.step(reader.next())) throw new Refusal(`move ${run.ticks + 1} is against the rules`);
  }
  return run;
}

const CLAIMS = ['score', 'result', 'outcome', 'hash', 'assisted', 'custom'] as const;

/** Plays a whole replay, and refuses it unless it comes out as it claims. */
export function verify(game: Game, replay: Replay): Run {
  const run = playBack(game, replay, replay.ticks);
  const played = run.toReplay();
  for (const claim of CLAIMS) {
    if (played[claim] !== replay[claim]) {
      throw new Refusal(`the replay claims ${claim} ${replay[claim]}, but playing it gives ${played[claim]}`);
    }
  }
  return run;
}
