import type { BotName, GameBots } from '../engine/bot.ts';
import type { Game, Setup } from '../engine/game.ts';
import { ticksIn } from '../engine/time.ts';
import { BotRun } from '../replay/bot-run.ts';
import { LiveStage } from './live-stage.ts';
import { freshSeed } from './seed.ts';

const TICKS_PER_TURN = ticksIn(0.9);
const TICKS_BEFORE_RESTART = ticksIn(3);
/** A preview opens in the thick of play, not on a ball waiting to be served. */
const HEAD_START_TICKS = ticksIn(4);

/** A game that plays itself, and starts again when it ends. */
export class Demo extends LiveStage {
  readonly isPreview = true;
  readonly scene = undefined;
  run: BotRun;
  private ticksToWait = 0;

  constructor(
    private readonly game: Game,
    private readonly bots: GameBots,
    private readonly bot: BotName,
    readonly choice: Setup,
  ) {
    super();
    this.run = this.deal();
    if (game.clock === 'ticks') this.run.playOn(HEAD_START_TICKS);
  }

  protected tick(): void {
    if (this.ticksToWait > 0) {
      this.ticksToWait -= 1;
      return;
    }
    if (this.run.isOver) {
      this.run = this.deal();
    } else {
      this.run.playStep();
      this.announceStep();
    }
    if (this.run.isOver) this.ticksToWait = TICKS_BEFORE_RESTART;
    else if (this.game.clock === 'turns') this.ticksToWait = TICKS_PER_TURN;
  }

  private deal(): BotRun {
    const setup = { ...this.choice, seed: freshSeed() };
    return new BotRun(this.game, setup, this.bots, this.bot);
  }
}
