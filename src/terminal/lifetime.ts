// Every way in which the program can be ended or stopped, so that each leaves the terminal as it was.

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

type Ending =
  | { readonly kind: 'quit' }
  | { readonly kind: 'signal'; readonly signal: NodeJS.Signals }
  | { readonly kind: 'crash'; readonly error: unknown };

interface JobControl {
  /** Before the process stops. */
  suspend(): Promise<void>;
  /** When it runs again. */
  resume(): void;
}

export class Lifetime {
  /** The first ending. Those that follow it are ignored, so that the tidying up can finish. */
  readonly ending: Promise<Ending>;
  isOver = false;
  private settle: ((ending: Ending) => void) | undefined;
  private isSuspending = false;

  private readonly onSignal = (signal: NodeJS.Signals): void => this.end({ kind: 'signal', signal });
  private readonly onCrash = (error: unknown): void => this.end({ kind: 'crash', error });
  private readonly onStop = (): void => void this.suspend();
  /** After a SIGSTOP, which gives no warning, the shell has put its own modes back. */
  private readonly onContinue = (): void => void this.job.suspend().then(() => this.job.resume());

  constructor(private readonly job: JobControl) {
    this.ending = new Promise((resolve) => {
      this.settle = resolve;
    });
    for (const signal of ENDING_SIGNALS) process.on(signal, this.onSignal);
    process.on('uncaughtException', this.onCrash);
    this.watchJobSignals('on');
  }

  end(ending: Ending): void {
    this.isOver = true;
    this.settle?.(ending);
  }

  /** Ctrl+Z. Windows has no such thing. */
  async suspend(): Promise<void> {
    if (this.isSuspending || process.platform === 'win32') return;
    this.isSuspending = true;
    await this.job.suspend();
    this.watchJobSignals('off');
    // The whole group, as the terminal would: a wrapper such as npx must stop too, or the shell never returns.
    process.kill(0, 'SIGTSTP');
    this.watchJobSignals('on');
    this.isSuspending = false;
    this.job.resume();
  }

  /** Lets the ending take its usual course, so that the parent sees a signal as a signal. */
  conclude(ending: Ending): void {
    for (const signal of ENDING_SIGNALS) process.off(signal, this.onSignal);
    process.off('uncaughtException', this.onCrash);
    this.watchJobSignals('off');
    if (ending.kind === 'signal') process.kill(process.pid, ending.signal);
    if (ending.kind === 'crash') throw ending.error;
  }

  private watchJobSignals(method: 'on' | 'off'): void {
    process[method]('SIGTSTP', this.onStop);
    process[method]('SIGCONT', this.onContinue);
  }
}
