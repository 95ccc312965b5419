import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { Refusal } from '../../engine/refusal.ts';

const NAME = 'pentacade';
const VERSION = 1;
export const STORE = 'files';
/** An open that is blocked by another window neither succeeds nor fails, and the arcade must start. */
const LONGEST_OPEN_MS = 10_000;
/** What a connection throws once the browser has dropped it, which Safari does without an event. */
const LOST_CONNECTION = ['InvalidStateError', 'UnknownError'];

interface Files extends DBSchema {
  [STORE]: { key: string; value: Uint8Array };
}

type Connection = IDBPDatabase<Files>;

function nameOf(error: unknown): string {
  return error instanceof DOMException ? error.name : '';
}

/** Opened on use, so that a browser that blocks storage fails a call and not the page. */
export class Database {
  /** The connection, and the refusal that stands in for it while it is overdue. */
  private opening: readonly Promise<Connection>[] | undefined;

  async use<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    const attempt = async (): Promise<Result> => work(await Promise.race(this.open()));
    try {
      return await attempt().catch((error) => {
        if (!LOST_CONNECTION.includes(nameOf(error))) throw error;
        this.close();
        return attempt();
      });
    } catch (error) {
      // Some browsers give this one no message.
      throw nameOf(error) === 'QuotaExceededError' ? new Refusal("the browser's storage is full") : error;
    }
  }

  private open(): readonly Promise<Connection>[] {
    if (this.opening) return this.opening;
    const connection = openDB<Files>(NAME, VERSION, {
      upgrade: (created) => created.createObjectStore(STORE),
      // Another window that upgrades or deletes the database waits until this one lets go.
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    const overdue = new Promise<Connection>((resolve, reject) => {
      const timer = setTimeout(reject, LONGEST_OPEN_MS, new Refusal("the browser's storage does not answer"));
      // It must settle: while it is pending, it keeps something of every race that it has been in.
      connection.then(resolve, reject).finally(() => clearTimeout(timer));
      connection.catch(() => {
        this.opening = undefined;
      });
    });
    this.opening = [connection, overdue];
    return this.opening;
  }

  private close(): void {
    this.opening?.[0]?.then(
      (connection) => connection.close(),
      () => undefined,
    );
    this.opening = undefined;
  }
}
