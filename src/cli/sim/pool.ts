import type { Failed, Played, Series } from './messages.ts';
import { Runner } from './runner.ts';

interface Order {
  readonly seed: number;
  deliver(ending: Played | Failed): void;
}

/** Hands runs to its runners, in the order in which they were asked for. */
export class Pool {
  private readonly runners: readonly Runner[];
  private readonly idle: Runner[];
  private readonly orders: Order[] = [];
  private hasFailed = false;

  constructor(size: number, series: Series, onPrinted: (text: string) => void) {
    this.runners = Array.from({ length: size }, () => new Runner(series, onPrinted));
    this.idle = [...this.runners];
  }

  /** Once a run has failed, those that have not begun never do. */
  play(seed: number): Promise<Played | Failed> {
    return new Promise((deliver) => {
      this.orders.push({ seed, deliver });
      const runner = this.idle.pop();
      if (runner) void this.keepBusy(runner);
    });
  }

  /** How far the run with this seed has come. */
  tickOf(seed: number): number {
    return this.runners.find((runner) => runner.seed === seed)?.tick ?? 0;
  }

  stop(): void {
    this.orders.length = 0;
    for (const runner of this.runners) runner.stop();
  }

  private async keepBusy(runner: Runner): Promise<void> {
    for (let order = this.orders.shift(); order && !this.hasFailed; order = this.orders.shift()) {
      const ending = await runner.play(order.seed);
      if (ending.kind === 'failed') this.hasFailed = true;
      order.deliver(ending);
    }
    this.idle.push(runner);
  }
}
