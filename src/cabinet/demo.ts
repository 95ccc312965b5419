import type { Cartridge } from '../cartridge/cartridge.ts';
import type { GameBots } from '../engine/bot.ts';
import type { Setup } from '../engine/game.ts';
import { ticksIn } from '../engine/time.ts';
import { BotRun } from '../replay/bot-run.ts';
import { LiveStage, TICKS_PER_SHOWN_TURN } from './live-stage.ts';
import { freshSeed } from './seed.ts';

const TICKS_BEFORE_RESTART = ticksIn(3);
/** A preview opens in the thick of play, not on a ball waiting to be served. */
const HEAD_START_SECONDS = 4;

/** A game that plays itself, and starts again when it ends. */
export class Demo extends LiveStage {
  readonly isPreview = true;
  readonly scene = undefined;
  run: BotRun;
  private ticksToWait = 0;

  constructor(
    private readonly cartridge: Cartridge,
    private readonly bots: GameBots,
    readonly choice: Setup,
  ) {
    super();
    this.run = this.deal();
    const { game, previewStartSeconds = HEAD_START_SECONDS } = cartridge;
    if (game.clock === 'ticks') this.run.playOn(ticksIn(previewStartSeconds));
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
    else if (this.run.game.clock === 'turns') this.ticksToWait = TICKS_PER_SHOWN_TURN;
  }

  private deal(): BotRun {
    const setup = { ...this.choice, seed: freshSeed() };
    const { game, previewBot = 'expert' } = this.cartridge;
    return new BotRun(game, setup, this.bots, previewBot);
  }
}
