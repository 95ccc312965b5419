import { expect, test } from 'vitest';
import { CATALOGUE } from '../games/index.ts';
import { createGym, verifyReplay } from '../index.ts';
import { SHELF } from './shelf.ts';

function wreck(data) {
  for (const [key, value] of Object.entries(data)) {
    if (typeof value === 'object' && value !== null) wreck(value);
    data[key] = -1;
  }
}

test('it has the games of the catalogue, and refuses any other', () => {
  expect(Object.entries(SHELF).map(([id, { name, game }]) => [id, game.id, name])).toEqual(
    CATALOGUE.map(({ id, name }) => [id, id, name]),
  );
  expect(() => createGym('toString')).toThrow(/game: expected one of bricks, .*"toString"/);
});

test.each(CATALOGUE)('nothing done to an answer of $name touches the run, nor the reverse', ({ id }) => {
  const play = (meddle) => {
    const gym = createGym(id);
    const [field] = Object.keys(gym.describe().inputs);
    const calls = [
      () => gym.describe(),
      () => gym.reset(),
      ...Array(3).fill(() => gym.step({ [field]: 1 }, 200)),
    ];
    return calls.map((call) => meddle(call()));
  };
  const kept = play((answer) => answer);
  const meddled = play((answer) => {
    const copy = structuredClone(answer);
    wreck(answer);
    return copy;
  });
  expect(meddled).toEqual(kept);
});

test("Brick Breaker's wall is written as its layout was, and shows damage", () => {
  const gym = createGym('bricks');
  const { wall } = gym.reset({ files: ['456\n333'] }).observation;
  expect(wall.rows.map((row) => row.replaceAll('.', ''))).toEqual(['', '', '456', '333']);
  expect(wall.left + wall.rows[3].indexOf('3') * 5).toBe(28);

  gym.reset({ files: ['3'.repeat(14)] });
  let answer = gym.step({ launch: 1 });
  while (answer.score === 0) answer = gym.step({});
  expect(answer.observation.wall.rows[2]).toMatch(/^\.?3*23*\.?$/);
});

test("Outpost's terrain is written row by row", () => {
  const { tiles, columns } = SHELF.outpost.game.start({
    mode: 'expedition',
    version: 1,
    seed: 1,
    options: {},
  }).terrain;
  const { terrain } = createGym('outpost').reset().observation;
  expect(terrain.join('')).toBe(tiles.join(''));
  expect(terrain[0]).toHaveLength(columns);
});

test('a replay verifies as it was played, and not once it is cut off', () => {
  const gym = createGym('bricks');
  gym.reset({ seed: 5, files: ['111'] });
  const { score, outcome } = gym.step({ launch: 1 }, 90);
  expect(verifyReplay(gym.replay())).toMatchObject({ game: 'bricks', seed: 5, ticks: 90, score, outcome });
  expect(() => verifyReplay(gym.replay().subarray(0, -3))).toThrow(/cut off/);
  expect(() => verifyReplay('a.replay')).toThrow(/expected the bytes of a replay/);
});
