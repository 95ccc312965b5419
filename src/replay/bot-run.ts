import type { Bot, BotName, GameBots } from '../engine/bot.ts';
import type { Game, GameTypes, Setup } from '../engine/game.ts';
import { Run } from './run.ts';

/** A run with a bot in every seat. */
export class BotRun<T extends GameTypes = GameTypes> extends Run<T> {
  private readonly seats: readonly Bot<T>[];

  constructor(game: Game<T>, setup: Setup<T['content']>, bots: GameBots<T>, name: BotName) {
    super(game, setup, true);
    this.seats = Array.from({ length: this.mode.players }, (_, player) => bots[name](setup, player));
  }

  /** Returns false where the game refused the bots' turn. */
  playStep(): boolean {
    const observation = this.game.observe(this.state);
    return this.step(this.seats.map((bot) => bot.play(observation)));
  }

  /** Plays until the run is over, or for at most so many more steps. */
  playOn(steps: number): this {
    for (let step = 0; step < steps && !this.isOver; step++) this.playStep();
    return this;
  }
}
