import { expect, test } from 'vitest';
import { BRICKS, isBrickKind } from '../brick-kinds.ts';
import { countBreakable, type Layout } from '../layout.ts';
import { CLASSIC_POWERS, POWER_UPS, powerOfCharacter, SET_POWERS } from '../power-ups.ts';
import { CAMPAIGN } from './index.ts';
import type { Stage } from './stage.ts';

/** Bricks that differ only in colour or strength are one thing to learn. */
const BRICK_FAMILIES = ['defghijk', 'abc', 'xyz', 'v', '*', '!', '#', '@', 'E'];
const further = SET_POWERS.filter((id) => !CLASSIC_POWERS.includes(id)).map((id) => POWER_UPS[id]);
const BONUS_FAMILIES = ['012345', ...further.filter((row) => !row.points).map((row) => row.character)];
/** What fits between the walls of an 80x24 terminal, with a margin. */
const LONGEST_HINT = 64;

const levels = CAMPAIGN.filter((stage) => !stage.boss);
const cellsOf = (rows: Layout) =>
  rows.flatMap((text, row) => [...text].map((character, column) => ({ row, column, character })));
const isBreakable = (character: string) => isBrickKind(character) && BRICKS[character].isBreakable;

/** The breakable bricks that no ball can come to from below, across or up, without a Thru Ball. */
function sealedIn(layout: Layout) {
  const open = '.'.repeat(layout[0]?.length ?? 0);
  const cells = cellsOf([open, ...layout, open]).filter(
    ({ character }) => character === '.' || isBreakable(character),
  );
  const reached = new Set(cells.slice(-1));
  for (const { row, column } of reached) {
    const beside = cells.filter((cell) => Math.abs(cell.row - row) + Math.abs(cell.column - column) === 1);
    for (const cell of beside) reached.add(cell);
  }
  return cells.filter((cell) => isBreakable(cell.character) && !reached.has(cell));
}

function firstStagesOf(families: string[], textOf: (stage: Stage) => string) {
  return families.map((family) =>
    CAMPAIGN.findIndex((stage) => [...family].some((character) => textOf(stage).includes(character))),
  );
}

test('there are three worlds, each of eight levels and then its boss', () => {
  const plan = ['queen', 'serpent', 'eclipse'].flatMap((boss, index) => [
    ...Array.from({ length: 8 }, () => [index + 1, undefined]),
    [index + 1, boss],
  ]);
  expect(CAMPAIGN.map(({ world, boss }) => [world, boss])).toEqual(plan);
});

test('no two stages share a name, a hint or a picture, and every hint fits a line', () => {
  for (const key of ['name', 'hint', 'layout'] as const) {
    expect(new Set(CAMPAIGN.map((stage) => String(stage[key]))).size).toBe(CAMPAIGN.length);
  }
  expect(CAMPAIGN.filter(({ hint }) => hint.length > LONGEST_HINT)).toEqual([]);
});

test.each(CAMPAIGN)('$name is 14 known bricks wide, with each bonus in a breakable one', (stage) => {
  const { layout, bonuses } = stage;
  expect([...layout, ...bonuses].filter((row) => row.length !== 14)).toEqual([]);
  expect(bonuses).toHaveLength(layout.length);
  expect(cellsOf(layout).filter(({ character }) => character !== '.' && !isBrickKind(character))).toEqual([]);
  for (const { row, column, character } of cellsOf(bonuses).filter((cell) => cell.character !== '.')) {
    expect(powerOfCharacter(character)).toBeDefined();
    expect(isBreakable(layout[row]?.[column] ?? '.')).toBe(true);
  }
});

test('a brick behind walls counts as sealed in, though their corners only touch', () => {
  expect(sealedIn(['.E..', '#d@d', '.E..'])).toEqual([{ row: 2, column: 1, character: 'd' }]);
});

test.each(levels)('$name has plenty to break, and none of it is sealed in', ({ layout }) => {
  expect(countBreakable(layout)).toBeGreaterThan(30);
  expect(sealedIn(layout)).toEqual([]);
});

test("every one of LBreakout's bricks is met, and no stage brings two new ones", () => {
  const firsts = firstStagesOf(BRICK_FAMILIES, ({ layout }) => layout.join(''));
  expect(firsts).not.toContain(-1);
  expect(new Set(firsts).size).toBe(BRICK_FAMILIES.length);
});

test("every one of LBreakout's bonuses is met, and no stage brings two new ones", () => {
  const firsts = firstStagesOf(BONUS_FAMILIES, ({ bonuses }) => bonuses.join(''));
  expect(firsts).not.toContain(-1);
  expect(new Set(firsts).size).toBe(BONUS_FAMILIES.length);
});

test('the ball is faster in each stage than in the one before', () => {
  const speeds = CAMPAIGN.map(({ speed }) => speed);
  expect(speeds).toEqual([...new Set(speeds)].sort((one, other) => one - other));
});
