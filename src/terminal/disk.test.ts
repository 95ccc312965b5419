import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CATALOGUE } from '../games/index.ts';
import { nearbyFiles, readPath, saveFile } from './disk.ts';
import { openPath } from './open-path.ts';
import { diskStorage } from './storage.ts';

const startingFolder = process.cwd();
const bytesOf = (text) => new TextEncoder().encode(text);
let folder = '';

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'pentacade-'));
  process.chdir(folder);
  vi.stubEnv('PENTACADE_HOME', join(folder, 'home'));
});

afterEach(() => {
  vi.unstubAllEnvs();
  process.chdir(startingFolder);
  rmSync(folder, { recursive: true });
});

test('storage gives back what was written, and lists whole files by their full keys', async () => {
  const storage = diskStorage();
  expect(await storage.list('scores/bricks')).toEqual([]);
  expect(await storage.read('scores/bricks/a.json')).toBeUndefined();
  await storage.write('scores/bricks/a.json', bytesOf('one'));
  writeFileSync('home/scores/bricks/b.json.1234567', 'half written');
  expect(await storage.list('scores/bricks')).toEqual(['scores/bricks/a.json']);
  expect(String(await storage.read('scores/bricks/a.json'))).toBe('one');
});

test('a removal never overtakes the write before it', async () => {
  const storage = diskStorage();
  await Promise.all([storage.write('saves/a.replay', bytesOf('run')), storage.remove('saves/a.replay')]);
  expect(await storage.list('saves')).toEqual([]);
});

test('storage stays inside its folder, and carries on after a failure', async () => {
  const storage = diskStorage();
  await expect(storage.write('../outside', bytesOf('x'))).rejects.toThrow('not a storage key');
  await storage.write('file', bytesOf('x'));
  await expect(storage.write('file/inside', bytesOf('x'))).rejects.toThrow('in the way');
  expect(await storage.list('')).toEqual(['file']);
});

test("a folder's level files come in natural order", async () => {
  mkdirSync('set/inner', { recursive: true });
  for (const name of ['level10.txt', 'Level2.csv', '.hidden', 'README.txt', 'photo.png']) {
    writeFileSync(join('set', name), '1');
  }
  expect((await readPath('set')).map(({ name }) => basename(name))).toEqual(['Level2.csv', 'level10.txt']);
});

test.each(["'my level.txt' ", '"my level.txt"', 'my\\ level.txt', '~/my level.txt'])(
  'the path %s is read as a shell would read it',
  async (typed) => {
    vi.stubEnv('HOME', folder);
    writeFileSync('my level.txt', '123');
    expect((await readPath(typed)).map(({ bytes }) => String(bytes))).toEqual(['123']);
  },
);

test('a path that cannot be read is refused in plain words', async () => {
  writeFileSync('huge.txt', '');
  truncateSync('huge.txt', 5 * 1024 * 1024);
  mkdirSync('empty');
  await expect(readPath('missing.txt')).rejects.toThrow('missing.txt: no such file or folder');
  await expect(readPath('huge.txt')).rejects.toThrow('at most 4 MB');
  await expect(readPath('empty')).rejects.toThrow('no level files');
});

test('a saved file never replaces another', async () => {
  expect(await saveFile({ name: 'run.replay', bytes: bytesOf('first') })).toBe('Saved as run.replay');
  expect(await saveFile({ name: 'run.replay', bytes: bytesOf('second') })).toBe('Saved as run-2.replay');
  expect(readFileSync('run.replay', 'utf8')).toBe('first');
});

test('the files nearby are the newest few replays and levels', () => {
  const names = ['old.txt', 'a.txt', 'b.csv', 'c.json', 'd.txt', 'run.replay', 'Makefile', 'photo.png'];
  for (const [seconds, name] of names.entries()) {
    writeFileSync(name, '1');
    utimesSync(name, seconds, seconds);
  }
  mkdirSync('folder.txt');
  expect(nearbyFiles()).toEqual(['run.replay', 'd.txt', 'c.json', 'b.csv', 'a.txt']);
});

test('an opened folder gives what starting in it would, unless that is no more than a config', async () => {
  const opened = async () => (await openPath('set', CATALOGUE)).map(({ name }) => basename(name));
  mkdirSync('set/layouts', { recursive: true });
  writeFileSync('set/config.json', '{ "max_lives": 3 }');
  writeFileSync('set/stray.txt', '..0..');
  expect(await opened()).toEqual(['config.json', 'stray.txt']);
  writeFileSync('set/layouts/level1.txt', '111');
  expect(await opened()).toEqual(['config.json', 'level1.txt']);
});
