import type { Blueprint } from '../../cartridge/blueprint.ts';
import { ticksIn } from '../../engine/time.ts';
import type { BotRun } from '../../replay/bot-run.ts';
import { LiveStage, TICKS_PER_SHOWN_TURN } from '../live-stage.ts';
import { Shutter } from '../shutter.ts';

/** Times real time. The last is as fast as the computer goes. */
export const SPEEDS = [1, 4, Number.POSITIVE_INFINITY];
/** After so many steps the bot gives up: twenty minutes, or so many moves. */
const MOST_STEPS = { ticks: ticksIn(20 * 60), turns: 500 };
/** The bot's share of the time. The rest is the page's, which so never freezes. */
const THINKING_MS_A_SECOND = 300;
/** In any one frame. */
const LEAST_THINKING_MS = 10;
/** The last explosion plays out. */
const CLOSING_TICKS = ticksIn(1);

export type Ending = 'cleared' | 'lost' | 'gave up';

/** The expert bot playing one sheet, to be watched. */
export class BotStage extends LiveStage {
  readonly isPreview = false;
  readonly scene = undefined;
  speed = 1;
  ending: Ending | undefined;
  /** Refused turns count, or a bot that is stuck would never give up. */
  private steps = 0;
  private stepsDue = 0;
  private ticksSinceEnd = 0;
  private deadlineMs = 0;
  private readonly shutter = new Shutter();

  constructor(
    readonly run: BotRun,
    private readonly blueprint: Blueprint,
  ) {
    super();
  }

  override get isHurried(): boolean {
    return this.speed > 1 && !this.ending;
  }

  get hasPlayedOut(): boolean {
    return this.ticksSinceEnd >= CLOSING_TICKS;
  }

  override advance(seconds: number): void {
    const due = this.shutter.pass(seconds, this.ending ? 1 : this.speed);
    this.deadlineMs = performance.now() + Math.max(LEAST_THINKING_MS, due * THINKING_MS_A_SECOND);
    super.advance(due);
  }

  protected tick(): void {
    if (this.ending) this.ticksSinceEnd += 1;
    this.stepsDue += this.speed / (this.run.game.clock === 'turns' ? TICKS_PER_SHOWN_TURN : 1);
    while (this.stepsDue >= 1 && !this.ending && performance.now() < this.deadlineMs) {
      this.stepsDue -= 1;
      this.playStep();
    }
    // What there was no time for is not made up.
    if (this.stepsDue >= 1) this.stepsDue = 0;
  }

  private playStep(): void {
    const { run, blueprint } = this;
    run.playStep();
    this.steps += 1;
    this.announceStep();
    if (run.state.outcome === 'won' || blueprint.isCleared?.(run.state)) this.ending = 'cleared';
    else if (run.isOver) this.ending = 'lost';
    else if (this.steps >= MOST_STEPS[run.game.clock]) this.ending = 'gave up';
  }
}
