import { expect, test } from 'vitest';
import { planOf } from './plan.fixture.ts';
import { prove } from './prove.ts';

test.each([
  ['no start', ['..E'], /no start/, undefined],
  ['two starts', ['S.SE'], /second start/, 2],
  ['no exit', ['S..'], /no exit/, undefined],
  ['a walled exit', ['S.#E'], /exit cannot be reached/, 3],
  ['an exit behind furniture', ['S=E'], /exit cannot be reached/, 2],
  ['an exit that touches only at a corner', ['S#', '#E'], /exit cannot be reached/, 3],
  ['an exit round the edge', ['##S', 'E##'], /exit cannot be reached/, 3],
  ['a piece behind its own door', ['S.1*E'], /behind its own door: the door needs 1 piece, and none/, 3],
  ['a second piece behind its door', ['*S1.2*E'], /behind its own door: the door needs 2 pieces, and 1/, 5],
  ['a piece that is walled in', ['*#S1E'], /piece is walled in/, 0],
  ['a door that needs too many', ['*S3E'], /needs 3 pieces, but the floor has 1/, 2],
  ['a door with no pieces', ['S1E'], /needs 1 piece, but the floor has none/, 1],
  ['a side door that never opens', ['a1SE'], /needs 1 piece/, 1],
  ['ten pieces', [`SE${'*'.repeat(10)}`], /too many puzzle pieces: a floor has at most 9/, 11],
  ['a crowd', [`SE${'D'.repeat(25)}`], /too many professors: a floor has at most 24/, 26],
])('%s is a flaw, with its place', (_, rows, problem, tile) => {
  const { flaw } = prove(planOf(...rows));
  expect(flaw?.problem).toMatch(problem);
  expect(flaw?.tile).toBe(tile);
});

test.each([
  ['doors opened one after another', ['*S1*2*3E']],
  ['one exit of two in reach', ['E#S.E']],
  ['a professor in the only corridor', ['S.G.E']],
])('a floor with %s is sound', (_, rows) => {
  expect(prove(planOf(...rows))).toEqual({ warnings: [] });
});

test('what is walled in, or lies beyond the exit, is warned of', () => {
  expect(prove(planOf('a#bS.E*'))).toEqual({
    warnings: [
      { problem: 'this item cannot be reached from the start', tile: 0 },
      { problem: 'this piece cannot be reached from the start', tile: 6 },
    ],
  });
});
