import { expect, test } from 'vitest';
import { cartridge } from '../games/last-stand/cartridge.ts';
import { MemoryStorage } from './arcade.fixture.ts';
import { mainBoard } from './boards.ts';
import { logLine } from './logbook.ts';
import { ScoreBook, type ScoreEntry } from './scores.ts';
import { Vault } from './vault.ts';

const MOMENT = new Date(2026, 2, 4, 5, 6);

function entry(number: number, score: number, level: number): ScoreEntry {
  return {
    id: String(number).padStart(16, '0'),
    name: 'Robin',
    date: MOMENT.toISOString(),
    board: mainBoard(cartridge.game.modes[0]),
    score,
    result: score,
    level,
    outcome: 'lost',
    progress: '',
    picture: { width: 1, height: 1, scenery: '', figures: [] },
  };
}

test('the best score and the highest level are each their own record, for this sitting and all time', async () => {
  const vault = new Vault(new MemoryStorage(), () => undefined);
  const earlier = new ScoreBook(vault, 'last-stand');
  expect(logLine(cartridge, earlier, MOMENT)).toBe('2026-03-04 05:06 | No scores yet.');
  earlier.add(entry(1, 52, 6));
  earlier.add(entry(2, 31, 8));

  const now = new ScoreBook(vault, 'last-stand');
  await now.refresh();
  now.add(entry(3, -7, 2));
  expect(logLine(cartridge, now, MOMENT)).toBe(
    '2026-03-04 05:06 | Classic. This sitting: best -7, highest level 2. All time: best 52, highest level 8.',
  );
});
