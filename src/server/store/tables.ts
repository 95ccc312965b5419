// The tables as the last migration leaves them. Times are milliseconds since 1970.
import type { Generated } from 'kysely';

/** In place of a boolean, which aborts the process when libsql is asked to bind it. */
type Flag = 0 | 1;

interface Players {
  id: Generated<number>;
  name: string;
  folded_name: string;
  /** Null once the name is released. */
  key_hash: string | null;
}

export interface Runs {
  /** Rises as runs arrive. */
  number: Generated<number>;
  id: string;
  /** Null once the run is removed. The row stays, so that its id cannot be stored again. */
  player: number | null;
  /** Null for a run that counts only for contests. */
  division: string | null;
  day: string;
  seed: number;
  is_by_seed: Flag;
  is_bot: Flag;
  standing: number;
  score: number;
  result: number;
  received_at: number;
  /** What the run counts against the quota. */
  bytes: number;
  /** Last, so that SQLite reads the other columns without following a long one. */
  replay: Uint8Array | null;
}

/** Each player's best run on each board, so that no read looks at more than one run a player. */
interface Bests {
  player: number;
  board: string;
  standing: number;
  run: number;
}

interface Contests {
  id: string;
  title: string;
  game: string;
  mode: string;
  closes_at: number;
  setup_hash: string;
  /** JSON. */
  setup: string;
}

export interface Tables {
  schema_version: { version: number };
  players: Players;
  runs: Runs;
  bests: Bests;
  contests: Contests;
  contest_runs: { run: number; contest: string };
  /** The bytes stored, split over a few rows so that submissions seldom wait for the same one. */
  stored_bytes: { shard: number; bytes: number };
}
