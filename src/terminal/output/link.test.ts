import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Link } from './link.ts';

const ASK = '\x1b[5n';
const FRAME = 'x'.repeat(1500);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const settle = () => vi.advanceTimersByTimeAsync(0);

async function opened(givesReceipts: boolean) {
  const writes: string[] = [];
  const link = new Link(async (text) => void writes.push(text), vi.fn());
  link.open('');
  await settle();
  if (givesReceipts) link.noteReceipt();
  writes.length = 0;
  return { link, writes };
}

async function offer(link: Link, frames: number) {
  for (let frame = 0; frame < frames; frame++) {
    if (link.hasRoom) link.send(FRAME);
    await settle();
  }
}

it('has no room while a write is stuck, and says when it has again', async () => {
  let finish = () => {};
  const onRoom = vi.fn();
  const link = new Link(() => new Promise((resolve) => (finish = resolve)), onRoom);
  link.send('frame');
  await settle();
  expect(link.hasRoom).toBe(false);
  finish();
  await settle();
  expect(link.hasRoom).toBe(true);
  expect(onRoom).toHaveBeenCalledOnce();
});

it('has room for the first frame at once, and sends it after the greeting', async () => {
  const writes: string[] = [];
  const link = new Link(async (text) => void writes.push(text), vi.fn());
  link.open('hello');
  await offer(link, 1);
  expect(writes).toEqual([`hello${ASK}`, FRAME]);
});

it('stops when the terminal falls behind, though every write succeeds', async () => {
  const { link, writes } = await opened(true);
  await offer(link, 60);
  expect(writes).toEqual([FRAME + ASK, FRAME + ASK, FRAME + ASK]);
  link.noteReceipt();
  expect(link.hasRoom).toBe(true);
});

it('does not wait on a terminal that gives no receipts', async () => {
  const { link, writes } = await opened(false);
  await offer(link, 60);
  expect(writes).toEqual(Array(60).fill(FRAME));
});

it('goes on when a receipt is lost', async () => {
  const { link } = await opened(true);
  await offer(link, 60);
  await vi.advanceTimersByTimeAsync(3000);
  expect(link.hasRoom).toBe(true);
});

it('writes nothing for an empty frame', async () => {
  const { link, writes } = await opened(true);
  link.send('');
  await settle();
  expect(writes).toEqual([]);
});

it('closes only when the last receipt is in, so that none is typed at the shell', async () => {
  const { link } = await opened(true);
  await offer(link, 1);
  const closed = vi.fn();
  link.close('bye', 500).then(closed);
  await settle();
  link.noteReceipt();
  await settle();
  expect(closed).not.toHaveBeenCalled();
  link.noteReceipt();
  await settle();
  expect(closed).toHaveBeenCalled();
});
