import type { ReplayHeader } from '../../replay/replay.ts';
import { hashSetup } from '../store/hashes.ts';
import type { Store } from '../store/store.ts';
import type { CustomSetup } from './examine.ts';

/** A run that arrived in time may be sent again after its contest has closed, and is then still known. */
const CLOSED_CONTESTS = 20;

/** Which levels and configs the operator has made contests of. No other custom content is ever played. */
export class ContestSetups {
  /** A contest's setup never changes, and its content may be large. Null where it has none. */
  private readonly known = new Map<string, (CustomSetup & { readonly version: number }) | null>();

  constructor(private readonly store: Store) {}

  /** Those that a run with this header could have. */
  async matching({ game, mode, version }: ReplayHeader, now: Date): Promise<CustomSetup[]> {
    const contests = await this.store.listContests(now, CLOSED_CONTESTS);
    const ids = contests.filter((each) => each.game === game && each.mode === mode).map(({ id }) => id);
    for (const id of ids) if (!this.known.has(id)) await this.learn(id);
    return ids.flatMap((id) => this.known.get(id) ?? []).filter((setup) => setup.version === version);
  }

  private async learn(id: string): Promise<void> {
    const contest = await this.store.findContest(id);
    if (contest === undefined) return;
    const { game, setup } = contest;
    if (setup.content === undefined) {
      this.known.set(id, null);
      return;
    }
    const contentBytes = Buffer.byteLength(JSON.stringify(setup.content));
    this.known.set(id, { hash: hashSetup(game, setup), contentBytes, version: setup.version });
  }
}
