import { describe, expect, test } from 'vitest';
import { IDLE_ATTENDANT } from '../../cartridge/attendant.fixture.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { decodeReplay, encodeReplay } from '../../replay/file.ts';
import { Run } from '../../replay/run.ts';
import { cartridge } from './cartridge.ts';
import { courseOf } from './course.ts';
import { DEFAULT_CONFIG as config } from './rules/config.ts';
import { bricks } from './rules/game.ts';
import { Scene } from './rules/scene.fixture.ts';
import { MAX_SET_LEVELS, MAX_SET_NAME_LENGTH, type SetLevel } from './rules/set.ts';
import { brickAt, setLevel, setScene, strike } from './rules/stage.fixture.ts';

const hudOf = ({ state }: Scene) => cartridge.createController(IDLE_ATTENDANT).hud(state);
const setupOf = (levels: SetLevel[]) =>
  resolveSetup(bricks, { mode: 'campaign', seed: 1, content: { config, set: { name: 'Tests', levels } } });

test('only the campaign is a course, and it is gated', () => {
  const [classic, campaign, endless] = bricks.modes.map(({ id }) =>
    courseOf(resolveSetup(bricks, { mode: id, seed: 1 })),
  );
  expect([classic, campaign?.isGated, endless]).toEqual([undefined, true, undefined]);
  expect(campaign?.levels.slice(7, 10).map(({ label }) => label)).toEqual(['8', 'Boss', '9']);
  expect(campaign?.levels[8]?.picture().figures.map(([figure]) => figure)).toContain('boss-queen');
});

describe("a set's course", () => {
  const levels = [setLevel('dv'), setLevel('E'), setLevel('d')];
  const course = courseOf(setupOf(levels));

  test('lists every level, and pictures what can be seen of it', () => {
    expect(course?.levels.map(({ skipped }) => skipped)).toEqual([undefined, 'Nothing to break', undefined]);
    expect(course?.levels[0]).toMatchObject({ label: '1', name: 'Test', author: 'Ann' });
    expect(course?.levels[0]?.picture().figures.map(([figure]) => figure)).toEqual([
      'brick-d',
      'paddle',
      'ball',
    ]);
  });

  test('pictures invisible bricks where there is nothing else to break', () => {
    const picture = courseOf(setupOf([setLevel('vE')]))?.levels[0]?.picture();
    expect(picture?.figures.map(([figure]) => figure)).toEqual(['brick-v', 'brick-E', 'paddle', 'ball']);
  });

  test('is reached one past its end by clearing the last', () => {
    const game = setScene(levels, { stage: 3 });
    expect(course?.reachedIn(game.state)).toBe(3);
    expect(course?.reachedIn(strike(game, brickAt(game, 0, 0)).wait(5).state)).toBe(4);
  });
});

test("a set's level shows its name, author, share cleared and own bricks, and offers to move on", () => {
  const game = setScene([setLevel('defgz#')]);
  expect(hudOf(game).buttons).toEqual([]);
  for (const column of [0, 1, 2, 3]) strike(game, brickAt(game, 0, column));
  expect(hudOf(game)).toMatchObject({
    readouts: [
      { kind: 'lives' },
      { kind: 'stage', name: 'Test', at: 1, of: 1 },
      { label: 'Time' },
      { label: 'Cleared', text: '80%' },
      { label: 'Author', notes: [{ name: 'Ann' }] },
      { label: 'Bricks', notes: [{ name: '1 hit' }, { name: 'Heals' }, { name: 'Wall' }] },
    ],
    prompt: '{launch} to launch, {skip} to move on',
    buttons: [{ action: 'skip' }],
  });
  game.throwBall(36, 20);
  expect(hudOf(game).prompt).toBeUndefined();
  game.state.quietTicks = 180;
  expect(hudOf(game).prompt).toBe('Press {skip} to move on, at no cost');
});

test('the prompt to launch never lies over bricks, and minds none that are beside it', () => {
  const promptOver = (row: string, rows: number) =>
    hudOf(setScene([setLevel(`${row} `.repeat(rows))]).wait(5)).prompt;
  expect(promptOver('......d', 15)).toBe('Press {launch} to launch');
  expect(promptOver('......d', 16)).toBeUndefined();
  expect(promptOver('d', 18)).toBe('Press {launch} to launch');
});

test.each([
  [8, { label: 'Level', at: 8, of: 24 }],
  [9, { label: 'Boss', at: 1, of: 3 }],
  [26, { label: 'Level', at: 24, of: 24 }],
])('the campaign counts its bosses apart from its levels, at stage %i', (stage, numbering) => {
  const { readouts } = hudOf(new Scene({ config }, 1, 'campaign', { stage }));
  expect(readouts).toContainEqual(expect.objectContaining({ kind: 'stage', ...numbering }));
});

test("a boss's health is shown, and Endless's wave and next row", () => {
  expect(hudOf(new Scene({ config }, 1, 'campaign', { stage: 9 })).readouts).toContainEqual(
    expect.objectContaining({ kind: 'meter', label: 'Honey Queen', share: 1 }),
  );
  expect(hudOf(new Scene({ config }, 1, 'endless')).readouts).toMatchObject([
    { kind: 'lives' },
    { label: 'Wave', text: '1' },
    { label: 'Time' },
    { kind: 'countdown', label: 'Next row in' },
    { label: 'Bricks' },
  ]);
});

test('the largest set that is accepted fits in a replay', () => {
  const name = '語'.repeat(MAX_SET_NAME_LENGTH);
  const level = { ...setLevel('d '.repeat(18), 'l '.repeat(18)), name, author: name };
  const setup = setupOf(Array(MAX_SET_LEVELS).fill(level));
  const { content } = decodeReplay(encodeReplay(new Run(bricks, setup).toReplay()));
  expect(JSON.stringify(content) === JSON.stringify(setup.content)).toBe(true);
});
