import * as v from 'valibot';
import { expect, test } from 'vitest';
import { MemoryStorage, textFile } from './arcade.fixture.ts';
import { SettingsStore } from './settings.ts';
import { Vault } from './vault.ts';

function vaultWith(text?: string) {
  const storage = new MemoryStorage();
  if (text !== undefined) storage.files.set('a/n.json', textFile('', text).bytes);
  const problems: string[] = [];
  const stored = () => [...storage.files.values()].map((bytes) => new TextDecoder().decode(bytes));
  return { storage, problems, stored, vault: new Vault(storage, (problem) => problems.push(problem)) };
}

function refuse(): Promise<never> {
  return Promise.reject(new Error('disk full'));
}

test.each(['', '{"version": 1, "da', '{"version": 1, "data": "text"}', '7'])(
  'the damaged document %j is set aside and reported before its key is used again',
  async (text) => {
    const { vault, stored, problems } = vaultWith(text);
    vault.updateJson('a/n.json', v.number(), (count = 0) => count + 1);
    expect(await vault.readJson('a/n.json', v.number())).toBe(1);
    expect(stored()).toContain(text);
    expect(problems).toEqual([expect.stringMatching(/a\/n.json is damaged.*damaged\//)]);
  },
);

test('a document from a newer release is neither moved, overwritten nor removed', async () => {
  const text = '{"version": 2, "data": 5}';
  const { vault, storage, stored, problems } = vaultWith(text);
  vault.updateJson('a/n.json', v.number(), () => 1);
  vault.remove('a/n.json');
  await vault.flush();
  expect([[...storage.files.keys()], stored()]).toEqual([['a/n.json'], [text]]);
  expect(problems).toEqual([expect.stringContaining('newer')]);
});

test('a document that cannot be read is not overwritten', async () => {
  const { vault, storage, stored } = vaultWith('precious');
  storage.read = refuse;
  vault.updateJson('a/n.json', v.number(), () => 1);
  await vault.flush();
  expect(stored()).toEqual(['precious']);
});

test('with storage full, data lasts for the sitting and the player is told once', async () => {
  const { vault, storage, problems } = vaultWith();
  storage.write = refuse;
  vault.writeJson('a/1.json', 1);
  vault.writeJson('a/2.json', 2);
  expect(await vault.list('a')).toEqual(['a/1.json', 'a/2.json']);
  expect(await vault.readJson('a/2.json', v.number())).toBe(2);
  expect(problems).toEqual([expect.stringContaining('disk full')]);
});

test("two windows keep each other's settings", async () => {
  const { vault, storage } = vaultWith();
  const secondVault = new Vault(storage, () => undefined);
  const [first, second] = [new SettingsStore(vault), new SettingsStore(secondVault)];
  first.set({ muted: true });
  await vault.flush();
  second.set({ player: 'Robin' });
  await secondVault.flush();
  await first.load();
  expect(first.current).toMatchObject({ muted: true, player: 'Robin' });
});
