import { Denial } from './denial.ts';

export interface Rate {
  readonly atOnce: number;
  readonly perSecond: number;
}

interface Account {
  balance: number;
  atMs: number;
}

const MS_PER_SECOND = 1000;
/** About 3 MB. Past this the address that has been quiet longest is forgotten, and starts afresh. */
export const MOST_ACCOUNTS = 20_000;

/** A token bucket for each address. One may go into debt, so that no single run is too large for it. */
export class Allowance {
  private readonly accounts = new Map<string, Account>();

  constructor(
    /** What is counted, as a refusal words it. */
    private readonly what: string,
    private readonly rate: Rate,
    private readonly nowMs: () => number = () => performance.now(),
  ) {}

  /** Denies an address that has nothing left. */
  take(network: string, amount: number): void {
    const account = this.accountOf(network);
    if (account.balance < 1) {
      const seconds = Math.ceil((1 - account.balance) / this.rate.perSecond);
      throw new Denial(429, `too many ${this.what} from this address; try again in ${seconds} s`, seconds);
    }
    account.balance -= amount;
  }

  /** For a cost that is known only afterwards. */
  charge(network: string, amount: number): void {
    this.accountOf(network).balance -= amount;
  }

  refund(network: string, amount: number): void {
    this.charge(network, -amount);
  }

  private accountOf(network: string): Account {
    const { accounts, rate } = this;
    const atMs = this.nowMs();
    const last = accounts.get(network) ?? { balance: rate.atOnce, atMs };
    const earned = ((atMs - last.atMs) / MS_PER_SECOND) * rate.perSecond;
    const account = { balance: Math.min(rate.atOnce, last.balance + earned), atMs };
    // A map keeps the order of insertion, so the quietest address is always its first.
    accounts.delete(network);
    accounts.set(network, account);
    if (accounts.size > MOST_ACCOUNTS) {
      const [quietest = network] = accounts.keys();
      accounts.delete(quietest);
    }
    return account;
  }
}
