import { describe, expect, test } from 'vitest';
import { CellBuffer } from '../../../../draw/cells/surface.ts';
import { pictureOf } from '../../picture.ts';
import { art } from '../art.ts';
import { textOf, watch } from '../view.fixture.ts';

describe.for([
  ['Honey Queen', 9],
  ['Iron Serpent', 18],
  ['Eclipse', 27],
] as const)('the %s', ([name, stage]) => {
  const fight = () => watch({ mode: 'campaign', options: { stage } });

  test('shows its health, and warns of a blow even over the paddle', () => {
    const { state, draw, playUntil } = fight();
    playUntil('attack-warn');
    const lines = draw({ elapsed: 2 }).lines();
    expect(lines[0]).toMatch(new RegExp(`${name} .+ ${state.boss?.health}/${state.boss?.maxHealth}`));
    expect(lines[20][Math.floor(state.boss?.attacks[0].target ?? 0)]).toBe('▼');
  });

  test('is in its thumbnail', () => {
    const picture = pictureOf(fight().state);
    const bare = picture.figures.filter(([figure]) => !figure.startsWith('boss-'));
    const [whole, empty] = [picture.figures, bare].map((figures) => {
      const buffer = new CellBuffer(14, 9);
      art.drawPicture(buffer.surface(), { ...picture, figures });
      return textOf(buffer);
    });
    expect(whole).not.toBe(empty);
  });
});
