// What one address may ask of the server. docs/http.md has these figures in a table.
import { Allowance, type Rate } from './allowance.ts';

/** A classroom. */
export const USUAL_CROWD = 40;

const REQUESTS_A_PLAYER: Rate = { atOnce: 100, perSecond: 2 };
/** Playing without a break makes 240 a second at most. The burst is for runs that were finished offline. */
const WORK_A_PLAYER: Rate = { atOnce: 500_000, perSecond: 2500 };
const BYTES_A_PLAYER: Rate = { atOnce: 400_000, perSecond: 400 };
/** A browser opens six. */
export const CONNECTIONS_A_PLAYER = 25;

export interface Allowances {
  readonly requests: Allowance;
  /** As verify/work.ts counts it. */
  readonly work: Allowance;
  readonly bytes: Allowance;
}

/** `crowd` is how many players may share an address. */
export function createAllowances(crowd: number): Allowances {
  const shared = ({ atOnce, perSecond }: Rate): Rate => ({
    atOnce: atOnce * crowd,
    perSecond: perSecond * crowd,
  });
  return {
    requests: new Allowance('requests', shared(REQUESTS_A_PLAYER)),
    work: new Allowance('runs to verify', shared(WORK_A_PLAYER)),
    bytes: new Allowance('bytes', shared(BYTES_A_PLAYER)),
  };
}
