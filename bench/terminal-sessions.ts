// What the terminal's benchmarks share.
import { setTimeout as sleep } from 'node:timers/promises';
import { KEYS, type TerminalOptions, TerminalSession } from '../test/support/terminal.ts';

export const NINVADERS = '/usr/games/ninvaders';
const GLANCE_MS = 50;

export async function withSession<Result>(
  options: TerminalOptions,
  use: (session: TerminalSession) => Promise<Result>,
): Promise<Result> {
  const session = new TerminalSession(options);
  try {
    return await use(session);
  } finally {
    await session.close();
  }
}

interface Write {
  readonly atMs: number;
  readonly text: string;
}

/** What the program writes during an action. */
export async function record(session: TerminalSession, action: () => Promise<unknown>): Promise<Write[]> {
  const writes: Write[] = [];
  const stop = session.onOutput((text) => writes.push({ atMs: performance.now(), text }));
  await action();
  stop();
  return writes;
}

export function bytesOf(writes: readonly Write[]): number {
  return writes.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
}

/** Takes a turn every glance, for so long. */
export async function bytesASecond(
  session: TerminalSession,
  ms: number,
  turn: (count: number) => void,
): Promise<number> {
  const start = performance.now();
  const writes = await record(session, async () => {
    for (let count = 0; performance.now() - start < ms; count++) {
      turn(count);
      await sleep(GLANCE_MS);
    }
  });
  return (bytesOf(writes) * 1000) / (performance.now() - start);
}

export function playInvaders(session: TerminalSession, count: number): void {
  const heading = Math.floor(count / 20) % 2 === 0 ? KEYS.right : KEYS.left;
  session.send(count % 10 === 0 ? ' ' : heading);
}

export function inKilobytes(bytesASecond: number): string {
  return `${(bytesASecond / 1000).toFixed(1)} kB/s`;
}
