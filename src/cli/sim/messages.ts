// What passes between a command and the threads that play its runs. A thread is sent one seed at a time.
import type { BotName } from '../../engine/bot.ts';
import type { Setup } from '../../engine/game.ts';
import type { RunReport } from '../../replay/report.ts';

export type BotChoice = { readonly name: BotName } | { readonly file: string };

/** What all the runs of a command have in common. */
export interface Series {
  readonly gameId: string;
  /** Its seed is the first run's. */
  readonly setup: Setup;
  readonly bot: BotChoice;
  readonly maxTicks: number;
  readonly isRecorded: boolean;
}

export interface ThreadData {
  readonly series: Series;
  /** One cell of shared memory, so the tick can be read even while a bot hangs, or after it has died. */
  readonly tick: Int32Array;
}

export interface Played {
  readonly kind: 'played';
  readonly report: RunReport;
  readonly sentence: string;
  readonly replay?: Uint8Array;
}

export interface Failed {
  readonly kind: 'failed';
  readonly reason: string;
}

export interface Printed {
  readonly kind: 'printed';
  readonly text: string;
}

export type ThreadMessage = Played | Failed | Printed;
