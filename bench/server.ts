// The built server on loopback: three-minute runs verified and stored a second, and board reads meanwhile.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { MEGABYTE } from '../src/replay/limits.ts';
import { findPostgres, startCluster } from '../test/support/postgres-cluster.ts';
import { startServer } from '../test/support/server.ts';
import { type Figure, percentile } from './figure.ts';
import { threeMinuteRuns } from './server-runs.ts';

/** Sent first and not counted, while the threads start and the rules are compiled. */
const WARM_UP_RUNS = 200;
const COUNTED_RUNS = 1000;
const SENDERS = 16;
const PLAYERS = 400;
const READ_PAUSE_MS = 10;
const KEY_LENGTH = 32;
const KILOBYTE = 1024;
const TARGET = { runsASecond: 100, readMs: 50, megabytes: 400 };

/** Not `fetch`, which would take several times as much of the cores that the server needs. */
function call(
  agent: Agent,
  url: string,
  expected: number,
  post?: { key: string; file: Uint8Array },
): Promise<void> {
  const options = post ? { method: 'POST', headers: { authorization: `Bearer ${post.key}` } } : {};
  return new Promise((resolve, reject) => {
    request(url, { agent, ...options }, (response) => {
      if (response.statusCode !== expected) reject(new Error(`${url} answered ${response.statusCode}`));
      response.resume().on('end', resolve);
    })
      .on('error', reject)
      .end(post?.file);
  });
}

async function sendAll(agent: Agent, api: string, files: readonly Uint8Array[]): Promise<void> {
  const unsent = files.entries();
  async function keepSending(): Promise<void> {
    for (const [index, file] of unsent) {
      const name = `Player${index % PLAYERS}`;
      await call(agent, `${api}/runs?name=${name}`, 201, { key: name.padEnd(KEY_LENGTH, '-'), file });
    }
  }
  await Promise.all(Array.from({ length: SENDERS }, keepSending));
}

async function timeReads(agent: Agent, api: string, until: AbortSignal): Promise<number[]> {
  const times: number[] = [];
  while (!until.aborted) {
    const began = performance.now();
    await call(agent, `${api}/boards/bricks/classic?limit=10&name=Player1`, 200);
    times.push(performance.now() - began);
    await sleep(READ_PAUSE_MS);
  }
  return times;
}

/** Linux keeps the peak. Elsewhere this is the size just after the load. */
function megabytesOf(pid: number | undefined): number {
  const kilobytes =
    process.platform === 'linux'
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]
      : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return Math.round((Number(kilobytes) * KILOBYTE) / MEGABYTE);
}

async function measureOn(database: string, files: readonly Uint8Array[], url?: string): Promise<Figure[]> {
  // All the load comes from one address, which stands for a great many players.
  const server = await startServer({ args: ['--crowd', '10000'], env: { PENTACADE_DB: url } });
  const agent = new Agent({ keepAlive: true });
  const api = `${server.address}api/v1`;
  try {
    await sendAll(agent, api, files.slice(0, WARM_UP_RUNS));
    const sent = new AbortController();
    const began = performance.now();
    const [reads] = await Promise.all([
      timeReads(agent, api, sent.signal),
      sendAll(agent, api, files.slice(WARM_UP_RUNS)).finally(() => sent.abort()),
    ]);
    const rate = Math.round(COUNTED_RUNS / ((performance.now() - began) / 1000));
    const readMs = percentile(reads, 95);
    const megabytes = megabytesOf(server.pid);
    return [
      {
        name: `${database}: three-minute runs verified and stored`,
        value: `${rate} a second`,
        target: `at least ${TARGET.runsASecond}`,
        met: rate >= TARGET.runsASecond,
      },
      {
        name: `${database}: a top ten and a rank meanwhile, p95`,
        value: `${readMs.toFixed(1)} ms`,
        target: `under ${TARGET.readMs} ms`,
        met: readMs < TARGET.readMs,
      },
      {
        name: `${database}: the server's memory`,
        value: `${megabytes} MB`,
        target: `under ${TARGET.megabytes} MB`,
        met: megabytes < TARGET.megabytes,
      },
    ];
  } finally {
    agent.destroy();
    await server.stop();
  }
}

async function onPostgres(files: readonly Uint8Array[]): Promise<Figure[]> {
  const programs = findPostgres();
  if (programs === undefined) return [{ name: 'PostgreSQL', value: 'not measured: it is not installed' }];
  const cluster = await startCluster(programs);
  return measureOn('PostgreSQL', files, cluster.url).finally(() => cluster.stop());
}

export async function measure(): Promise<Figure[]> {
  const files = threeMinuteRuns(WARM_UP_RUNS + COUNTED_RUNS);
  return [...(await measureOn('SQLite', files)), ...(await onPostgres(files))];
}
