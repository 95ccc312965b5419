import { expect, test } from 'vitest';
import { race, startRace } from '../replay/race.fixture.ts';
import { MemoryStorage, textFile } from './arcade.fixture.ts';
import { boardKey, boardOf, mainBoard } from './boards.ts';
import { cleanName } from './names.ts';
import { ScoreBook, type ScoreEntry } from './scores.ts';
import { Vault } from './vault.ts';
import { scoreTable } from './windows/score-table.ts';

const [MODE] = race.modes;
const BOARD = mainBoard(MODE);
const HIGHEST = { order: 'highest', unit: 'points' } as const;

function entry(number: number, result: number, board = BOARD): ScoreEntry {
  return {
    id: String(number).padStart(16, '0'),
    name: `No. ${number}`,
    date: new Date(2026, 0, number, 12).toISOString(),
    board,
    score: 0,
    result,
    outcome: 'won',
    progress: '',
    picture: { width: 1, height: 1, scenery: '', figures: [] },
  };
}

function bookOn(storage = new MemoryStorage()) {
  const vault = new Vault(storage, () => undefined);
  return { vault, book: new ScoreBook(vault, 'race') };
}

const names = (entries: ScoreEntry[]) => entries.map(({ name }) => name);

test('a board ranks either way round, and a tie goes to the earlier run', () => {
  const { book } = bookOn();
  for (const added of [entry(3, 50), entry(1, 70), entry(2, 50)]) book.add(added);
  expect(names(book.ranked(BOARD, HIGHEST))).toEqual(['No. 1', 'No. 2', 'No. 3']);
  expect(names(book.ranked(BOARD, MODE.ranking))).toEqual(['No. 2', 'No. 3', 'No. 1']);
});

test('other options, rules, content and assists each have a board of their own', () => {
  const boardFor = (request: object, assisted = false) => boardOf(MODE, startRace(request).setup, assisted);
  const others = [{ options: { track: 2 } }, { version: 1 }, { content: 30 }, { content: 31 }];
  const boards = [boardFor({}), boardFor({}, true), ...others.map((request) => boardFor(request))];
  expect(new Set(boards.map(boardKey)).size).toBe(boards.length);
  expect(boardFor({ seed: 99 })).toEqual(BOARD);

  const { book } = bookOn();
  for (const [index, board] of boards.entries()) book.add(entry(index + 1, index, board));
  expect(names(book.ranked(BOARD, HIGHEST))).toEqual(['No. 1']);
});

test("two windows keep each other's scores, and a damaged file costs no other", async () => {
  const storage = new MemoryStorage();
  storage.files.set('scores/race/broken.json', textFile('', '{').bytes);
  const [first, second] = [bookOn(storage), bookOn(storage)];
  first.book.add(entry(1, 10));
  second.book.add(entry(2, 5));
  await second.vault.flush();
  await first.book.refresh();
  expect(names(first.book.ranked(BOARD, HIGHEST))).toEqual(['No. 1', 'No. 2']);
});

test('the same run entered again changes nothing', () => {
  const { book } = bookOn();
  expect([book.add(entry(1, 10)), book.add({ ...entry(1, 10), name: 'Copy' })]).toEqual([true, false]);
  expect(names(book.all())).toEqual(['No. 1']);
});

test('a marked run outside the top ten is shown beneath it', () => {
  const ranked = Array.from({ length: 14 }, (_, index) => entry(index + 1, 1500 + index));
  const { rows } = scoreTable({}, ranked, MODE.ranking, { markedId: ranked[12]?.id });
  expect(rows).toHaveLength(11);
  expect(rows.at(-1)).toEqual({ cells: ['13', 'No. 13', '2026-01-13', '1.51'], isMarked: true });
});

test('a name loses control characters and spare spaces, and is cut at 24 characters', () => {
  expect(cleanName('  Ro\u001b[2Jbin \u202e  H ')).toBe('Ro[2Jbin H');
  expect(cleanName('🙂'.repeat(30))).toBe('🙂'.repeat(24));
});
