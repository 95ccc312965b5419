import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultIn, fileOf, paintings, sizes } from '../../../../formats/sheet.fixture.ts';
import { SET_KINDS } from '../../rules/brick-kinds.ts';
import { SET_BONUS_CHARACTERS } from '../../rules/set.ts';
import { files } from '../index.ts';
import { setLevels, setText } from '../sets.fixture.ts';
import { LAYOUT_BLUEPRINT as LAYOUT } from './layout.ts';
import { SET_BLUEPRINT as SET } from './set.ts';

test.each([LAYOUT, SET])('a new $name passes its check, and only its own blueprint opens it', (blueprint) => {
  const file = fileOf(blueprint, [blueprint.newSheet()]);
  expect(files.read([file]).warnings).toEqual([]);
  expect([LAYOUT, SET].filter(({ open }) => open(file))).toEqual([blueprint]);
  expect(blueprint.open({ name: 'config.json', text: '{"max_lives": 2}' })).toBeUndefined();
});

test('any layout that can be painted opens as it was', () => {
  const grids = sizes(14, 18).chain((size) => paintings(LAYOUT.layers[0], {}, ...size));
  const property = fc.property(grids, (cells) => {
    const sheets = [{ layers: [cells], values: {} }];
    expect(LAYOUT.open(fileOf(LAYOUT, sheets))).toEqual(sheets);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a set is saved as the very text that was opened', () => {
  const property = fc.property(setLevels, (levels) => {
    const text = setText(...levels);
    expect(SET.write(SET.open({ name: 'Mine', text })).text).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test("every one of LBreakout's bricks and bonuses has a brush with a figure", () => {
  const brushes = SET.layers.map((layer) =>
    layer
      .brushes({})
      .filter(({ id }) => layer.lookOf(id, {}).figure)
      .map(({ id }) => id)
      .toSorted(),
  );
  expect(brushes).toEqual([SET_KINDS.toSorted(), [...SET_BONUS_CHARACTERS].toSorted()]);
});

test('a name of several lines cannot break the file', () => {
  const sheet = { ...SET.newSheet(), values: { name: 'One\nTwo', author: 7 } };
  expect(files.read([fileOf(SET, [sheet])]).report.levels).toMatchObject([{ name: 'One Two', author: '' }]);
});

test('a set with nothing to break opens, so that it can be mended', () => {
  const sheets = SET.open({ name: 'Mine', text: setText({ layout: ['##'] }) });
  expect(faultIn(SET, files, sheets)).toEqual({
    message: expect.stringMatching(/nothing to play/),
    spot: { sheet: 0 },
  });
});

test('a place in the file leads to its level and cell', () => {
  const written = SET.write([SET.newSheet(), SET.newSheet()]);
  expect(written.spotAt(43, undefined)).toEqual({ sheet: 1 });
  expect(written.spotAt(48, 14)).toEqual({ sheet: 1, cell: { x: 13, y: 1 } });
  expect(written.spotAt(999, 1)).toBeUndefined();
});
