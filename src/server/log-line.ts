export interface Logged {
  readonly at: Date;
  readonly address: string;
  readonly method: string;
  /** Without the query, which holds a name, and might hold a key that was put there by mistake. */
  readonly path: string;
  readonly status: number;
  readonly elapsedMs: number;
  /** What went wrong on the server's side. */
  readonly fault?: string;
}

const LONGEST_FIELD = 200;

/** Printable ASCII alone, so that nothing can begin a new line or steer a terminal. */
function plain(text: string): string {
  return text.slice(0, LONGEST_FIELD).replace(/[^ -~]/g, '?');
}

export function logLine({ at, address, method, path, status, elapsedMs, fault }: Logged): string {
  const words = [address, method, path].map((word) => plain(word).replaceAll(' ', '?'));
  const line = `${at.toISOString()} ${words.join(' ')} ${status} ${Math.round(elapsedMs)}ms`;
  return fault === undefined ? line : `${line} ${plain(fault)}`;
}
