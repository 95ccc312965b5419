import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { Lane } from './lane.ts';
import { createVerifier } from './verifier.ts';

const folder = mkdtempSync(join(tmpdir(), 'pentacade-lane-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Stands in for the rules, and misbehaves as its file tells it to. */
const workerFile = join(folder, 'worker.cjs');
writeFileSync(
  workerFile,
  `module.exports = ({ file }) => {
    const order = Buffer.from(file).toString();
    if (order === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    if (order === 'spin') for (;;);
    if (order === 'hoard') for (const hoard = []; ; ) hoard.push(new Array(10000).fill(0));
    if (order === 'throw') throw new Error('a bug');
    return { kind: 'sound' };
  };`,
);

const taskOf = (order: string) => ({ file: new TextEncoder().encode(order), customSetups: [] });
const jobOf = (order: string, more = {}) => ({ task: taskOf(order), work: 1, timeLimitMs: 50_000, ...more });

function newLane() {
  const lane = new Lane({ workerFile, threads: 1, heapMegabytes: 16, mostWork: 10, mostBytes: 10 });
  onTestFinished(() => lane.close());
  return lane;
}

test('a run that spins, hoards or throws ends alone, and the one behind it is verified', async () => {
  const lane = newLane();
  await lane.run(jobOf('ok'));
  const jobs = [jobOf('spin', { timeLimitMs: 50 }), jobOf('hoard'), jobOf('throw'), jobOf('ok')];
  expect(await Promise.all(jobs.map((job) => lane.run(job)))).toMatchObject([
    { kind: 'timed-out' },
    { kind: 'refused', reason: 'verifying a run may take at most 16 MB' },
    { kind: 'failed', error: { message: 'a bug' } },
    { kind: 'sound' },
  ]);
});

test('the queue is bounded in work and in bytes, but an empty one takes anything', async () => {
  const lane = newLane();
  const first = lane.run(jobOf('1234', { work: 4 }));
  expect(lane.hasRoomFor(jobOf('123456', { work: 6 }))).toBe(true);
  expect(lane.hasRoomFor(jobOf('123456', { work: 7 }))).toBe(false);
  expect(lane.hasRoomFor(jobOf('1234567', { work: 6 }))).toBe(false);
  await first;
  expect(lane.hasRoomFor(jobOf('far more than ten bytes', { work: 99 }))).toBe(true);
});

test('long runs that fill their queue do not hold up a short one', async () => {
  const verifier = createVerifier(workerFile, 1);
  const long = Array.from({ length: 4 }, () => verifier.examine(taskOf('hang'), 5_000_000));
  expect(await verifier.examine(taskOf('ok'), 20_000)).toMatchObject({ kind: 'sound' });
  await verifier.close();
  const kinds = (await Promise.all(long)).map((finding) => finding?.kind);
  expect(kinds).toEqual(['timed-out', 'timed-out', 'timed-out', undefined]);
});
