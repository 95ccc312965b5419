import { busy, Denial, refusingWith } from '../denial.ts';
import type { Services } from '../exchange.ts';
import type { VerifiedRun } from '../store/store.ts';
import { ContestSetups } from './contest-setups.ts';
import { NO_CONTEST } from './examine.ts';
import { judgeHeader } from './header.ts';
import { WORK_PER_MILLISECOND, workOf } from './work.ts';

const TIMED_OUT_RETRY_SECONDS = 60;

/** Takes a replay from its bytes to a run that may be stored, by the cheapest checks first. */
export class Referee {
  private readonly contestSetups: ContestSetups;

  constructor(private readonly services: Services) {
    this.contestSetups = new ContestSetups(services.store);
  }

  async judge(file: Uint8Array, network: string): Promise<VerifiedRun> {
    const { games, verifier, allowances, now } = this.services;
    const header = await refusingWith(422, () => judgeHeader(games, file));
    const customSetups = header.custom ? await this.contestSetups.matching(header, now()) : [];
    if (header.custom && customSetups.length === 0) throw new Denial(422, NO_CONTEST);

    const work = workOf(header, file.length);
    allowances.work.take(network, work);
    const finding = await verifier.examine({ file, customSetups }, work);
    if (finding === undefined) {
      allowances.work.refund(network, work);
      throw busy();
    }
    if (finding.kind === 'sound') return { ...finding.run, replay: file };

    // A replay may be made to cost more than its header suggests. Its sender pays for all of it.
    allowances.work.charge(network, Math.max(0, finding.elapsedMs * WORK_PER_MILLISECOND - work));
    if (finding.kind === 'refused') throw new Denial(422, finding.reason);
    if (finding.kind === 'failed') throw new Error(`Verifying failed: ${String(finding.error)}`);
    // The clock cannot tell a slow run from a busy machine, so running out of time is never a refusal.
    throw new Denial(
      503,
      'the run could not be verified in time; send it again later',
      TIMED_OUT_RETRY_SECONDS,
    );
  }
}
