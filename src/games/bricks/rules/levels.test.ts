import { expect, test } from 'vitest';
import { CLASSIC_LEVELS } from './levels.ts';
import { scene } from './scene.fixture.ts';
import { bricksOf } from './wall.ts';

test.each(CLASSIC_LEVELS)(
  'in $name, one shot at the lowest exploding brick sets off all of them',
  ({ layout }) => {
    const game = scene(layout.join(' '));
    const charges = () => bricksOf(game.state.wall).filter((brick) => brick.kind === '5');
    const [end] = charges().slice(-1);
    game.state.bolts.push({ x: end.x + 1, y: end.y + 0.9 });
    game.until('explosion');
    expect(charges()).toEqual([]);
  },
);
