// What the leaderboard keeps, in its own words. `openStore` in open.ts gives one.
import type { Ranking, Setup } from '../../engine/game.ts';

export interface StoreOptions {
  /** Holds the SQLite file, and is made if need be. Unused when there is a `url`. */
  readonly folder: string;
  /** `postgres://…` */
  readonly url?: string;
  /** New runs are refused once the stored ones take this much. By default there is no limit. */
  readonly quotaBytes?: number;
}

/** The runs that can be compared with each other. */
export interface Division {
  readonly game: string;
  readonly mode: string;
  readonly version: number;
  /** Every own-board option of the mode, those at their default too. */
  readonly options: Readonly<Record<string, number>>;
}

export interface DivisionBoard {
  readonly division: Division;
  /** The UTC day on which the runs were received, as YYYY-MM-DD. */
  readonly day?: string;
  readonly seed?: number;
  readonly hidesBots?: boolean;
}

export interface ContestBoard {
  readonly contest: string;
  readonly hidesBots?: boolean;
}

export type Board = DivisionBoard | ContestBoard;

export interface VerifiedRun {
  readonly id: string;
  /** Absent for a run that can count only for a contest, as one on custom content. */
  readonly division?: Division;
  readonly ranking: Pick<Ranking, 'order' | 'isBySeed'>;
  readonly seed: number;
  /** From `hashSetup` in hashes.ts. The run enters every open contest that has the same. */
  readonly setupHash: string;
  readonly score: number;
  readonly result: number;
  readonly isBot: boolean;
  /** Two players could honestly make this very run, as when they solve a short puzzle alike. */
  readonly mayCoincide?: boolean;
  readonly replay: Uint8Array;
}

export interface Submission {
  readonly run: VerifiedRun;
  readonly name: string;
  /** From `hashKey` in hashes.ts. */
  readonly keyHash: string;
  readonly receivedAt: Date;
}

/** `run-removed`: by the operator. `no-contest`: the run has no division, and no open contest has its setup. */
export type Rejection = 'name-taken' | 'run-taken' | 'run-removed' | 'no-contest' | 'quota-full';

/** The rank is the player's on the run's all-time board, or else its seed's or its contest's. */
export type Receipt =
  | {
      readonly outcome: 'stored' | 'already-yours';
      readonly rank: number;
      /** Where it entered any: the player's rank in each. */
      readonly contests?: readonly { readonly id: string; readonly rank: number }[];
    }
  | { readonly outcome: Rejection };

export interface Entry {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly result: number;
  readonly bot: boolean;
  /** The run's. */
  readonly id: string;
  /** When the run was received, in ISO form. */
  readonly date: string;
}

/** A position on a board. `readCursor` in cursor.ts makes one from a page's `next`. */
export interface Place {
  /** The result, negated where the highest wins, so that every board sorts upwards. */
  readonly standing: number;
  /** Runs are numbered as they arrive, which settles ties. */
  readonly run: number;
}

export interface Page {
  readonly entries: readonly Entry[];
  readonly next: string | null;
}

export interface ContestSummary {
  readonly id: string;
  readonly title: string;
  readonly game: string;
  readonly mode: string;
  /** It is open until then. */
  readonly closesAt: Date;
}

export interface Contest extends ContestSummary {
  readonly setup: Setup;
}

/** Any method but `close` may throw `DatabaseAway`, from away.ts. Names are compared as `foldName` leaves them. */
export interface Store {
  /** Resolves once the run is on disk. A rejected run changes nothing, and claims no name. */
  submit(submission: Submission): Promise<Receipt>;
  page(board: Board, limit: number, after?: Place): Promise<Page>;
  entryOf(board: Board, name: string): Promise<Entry | undefined>;
  replayOf(id: string): Promise<Uint8Array<ArrayBuffer> | undefined>;
  namesOf(keyHash: string): Promise<string[]>;

  /** False if the id is taken. */
  createContest(contest: Omit<Contest, 'mode'>): Promise<boolean>;
  /** The open ones, soonest to close first, then at most `closedLimit` others, latest first. */
  listContests(now: Date, closedLimit: number): Promise<ContestSummary[]>;
  findContest(id: string): Promise<Contest | undefined>;
  /** False if there is no such contest. One that has closed keeps its time. */
  closeContest(id: string, now: Date): Promise<boolean>;
  /** The whole board. */
  resultsOf(board: ContestBoard): Promise<Entry[]>;

  /** The player's next best stands, and the run cannot be sent again. False if there is no such run. */
  removeRun(id: string): Promise<boolean>;
  /** Frees the name and removes its runs. Gives how many, or nothing if there is no such name. */
  removeName(name: string): Promise<number | undefined>;
  /** The next key to use the name owns it, with its scores. False if there is no such name. */
  releaseName(name: string): Promise<boolean>;

  /** Resolves if the database answers. */
  checkHealth(): Promise<void>;
  /** Waits for the calls under way. Any later one finds the database away. */
  close(): Promise<void>;
}
