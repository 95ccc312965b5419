import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { browserStorage } from './storage.ts';

vi.mock('idb');

const BYTES = Uint8Array.of(1);
const open = vi.mocked(openDB, { partial: true, deep: true });

function connection(failure?: string) {
  const put = async () => {
    if (failure) throw new DOMException('', failure);
    return 'key';
  };
  return { put: vi.fn(put), close: vi.fn() };
}

afterEach(() => {
  vi.resetAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('an open that failed is tried again', async () => {
  open.mockRejectedValueOnce(new DOMException('denied', 'SecurityError')).mockResolvedValue(connection());
  const storage = browserStorage();
  await expect(storage.write('a', BYTES)).rejects.toThrow('denied');
  await expect(storage.write('a', BYTES)).resolves.toBeUndefined();
});

test.each(['InvalidStateError', 'UnknownError'])(
  'a write that meets %s is made on a new connection',
  async (name) => {
    const fresh = connection();
    open.mockResolvedValueOnce(connection(name)).mockResolvedValue(fresh);
    await browserStorage().write('a', BYTES);
    expect(fresh.put).toHaveBeenCalledOnce();
  },
);

test('a full store says so', async () => {
  open.mockResolvedValue(connection('QuotaExceededError'));
  await expect(browserStorage().write('a', BYTES)).rejects.toThrow('storage is full');
});

test('an open that never answers is waited for only once', async () => {
  vi.useFakeTimers();
  open.mockReturnValue(new Promise(() => undefined));
  const storage = browserStorage();
  await Promise.all([expect(storage.read('a')).rejects.toThrow('does not answer'), vi.runAllTimersAsync()]);
  await expect(storage.read('b')).rejects.toThrow('does not answer');
});

test('an open store races no promise that never settles, which would keep something of every call', async () => {
  const race = vi.spyOn(Promise, 'race');
  open.mockResolvedValue(connection());
  await browserStorage().write('a', BYTES);
  const entrants = race.mock.calls.flatMap(([promises]) => [...promises]);
  race.mockRestore();
  const nextTask = new Promise((resolve) => setTimeout(resolve, 0, 'pending'));
  expect(await Promise.race([Promise.allSettled(entrants), nextTask])).not.toBe('pending');
});

test('the browser is asked to keep the data once there is a score, and only once', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  open.mockResolvedValue(connection());
  const storage = browserStorage();
  await storage.write('settings.json', BYTES);
  expect(persist).not.toHaveBeenCalled();
  for (const key of ['scores/maze/1.json', 'scores/maze/2.json']) await storage.write(key, BYTES);
  expect(persist).toHaveBeenCalledOnce();
});
