import { bannerSprite } from '../../../../draw/canvas/banner.ts';
import { box } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { css } from '../../../../draw/colour.ts';
import { AMBER, GREEN, INK } from '../../../../draw/palette.ts';
import type { MazeState, Report } from '../../rules/state.ts';
import { termsOf } from '../../wording.ts';

const BACKING = [0, 0.85, 0.85, 0.85, 0.85, 0.85, 0.85, 0];

/** Darker than other games' banners, or the writing on a chalkboard would show through it. */
function backed(banner: Sprite): Sprite {
  const { x, y, width, height } = banner.bounds;
  return {
    key: `${banner.key} backed`,
    bounds: banner.bounds,
    paint(painter) {
      const shades = BACKING.map((opacity) => css(INK, opacity));
      painter.fill(box(x, y, width, height), painter.linear(x, 0, x + width, 0, shades));
      banner.paint(painter);
    },
  };
}

export function floorBanner(state: MazeState): Sprite {
  const { floor, floorCount } = state;
  const details = [floorCount > 1 && `Floor ${floor.number} of ${floorCount}`, ...termsOf(state)];
  return backed(bannerSprite(floor.plan.name, details.filter(Boolean).join('  ·  '), AMBER));
}

export function farewellBanner({ grade }: Report): Sprite {
  return backed(bannerSprite("School's out!", `Grade ${grade}`, GREEN));
}
