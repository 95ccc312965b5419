import type { Session } from '../session.ts';

/** Which player each gamepad is. A pad goes by its host's number for it, which may be any. */
export class Seats {
  /** By player. An unplugged pad leaves its seat empty, so that the other player keeps theirs. */
  private pads: (number | undefined)[] = [];
  private run: Session | undefined;

  /** A new pad takes the first empty seat. */
  add(pad: number): void {
    const empty = this.pads.indexOf(undefined);
    this.pads[empty < 0 ? this.pads.length : empty] = pad;
  }

  remove(pad: number): void {
    this.pads = this.pads.map((seated) => (seated === pad ? undefined : seated));
  }

  /** Outside a run for two, every pad is the first player's. Each new run closes the gaps. */
  playerOf(pad: number, run: Session | undefined): number {
    if (run !== this.run) this.pads = this.pads.filter((seated) => seated !== undefined);
    this.run = run;
    return isShared(run) ? this.pads.indexOf(pad) : 0;
  }
}

export function isShared(run: Session | undefined): boolean {
  return run !== undefined && run.run.mode.players > 1;
}
