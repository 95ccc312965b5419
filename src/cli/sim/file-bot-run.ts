import type { Game, GameEvent, Input, Setup } from '../../engine/game.ts';
import { Refusal } from '../../engine/refusal.ts';
import { detached } from '../../library/detached.ts';
import type { Situation } from '../../library/games.ts';
import { inputOf } from '../../replay/environment.ts';
import { Run } from '../../replay/run.ts';
import type { FileBot } from './bot-file.ts';

/** A run with a person's bot in every seat. The bot sees only copies, and all that it returns is checked. */
export class FileBotRun extends Run {
  constructor(
    game: Game,
    setup: Setup,
    private readonly bot: FileBot,
  ) {
    super(game, setup, true);
  }

  /** Returns false where the game refused the bot's turn. */
  playStep(): boolean {
    return this.step(Array.from({ length: this.mode.players }, (_, player) => this.ask(player)));
  }

  private ask(player: number): Input {
    const { game, ticks: tick, events } = this;
    const { mode, seed, options } = this.setup;
    const situation: Situation<GameEvent> = { game: game.id, mode, seed, options, player, tick, events };
    const given = this.bot(detached(game.publish(this.state)), detached(situation));
    // A promise has no fields, so it would pass for an idle input.
    if (given instanceof Promise) throw new Refusal('input: expected an object, found a promise');
    return inputOf(game, 'input', given);
  }
}
