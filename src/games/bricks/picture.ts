import type { Figure, Picture, Placed } from '../../cartridge/picture.ts';
import type { Box, Point } from '../../engine/geometry.ts';
import { bossFigure, brickFigure, powerFigure, sceneryOf } from './look.ts';
import { centreOf } from './rules/board.ts';
import { isSolid } from './rules/bosses/contact.ts';
import { weakPartOf } from './rules/bosses/parts.ts';
import type { Boss } from './rules/bosses/state.ts';
import { BRICKS } from './rules/brick-kinds.ts';
import type { Brick, BricksState } from './rules/state.ts';
import { bricksOf, kindShown } from './rules/wall.ts';

/** Finer than a small picture shows, and short to store. */
const STEPS_PER_CELL = 4;
/** A share of the board's height. */
const POSING_DEPTH = 0.3;

function placed(figure: Figure, { x, y }: Point): Placed {
  const coarse = (place: number): number => Math.round(place * STEPS_PER_CELL) / STEPS_PER_CELL;
  return [figure, coarse(x), coarse(y)];
}

function sized(figure: Figure, box: Box): Placed {
  const [, x, y] = placed(figure, centreOf(box));
  return [figure, x, y, box.width];
}

/** One that is still on its way in, or has fallen, poses in the middle. */
function placeOf({ config }: BricksState, boss: Boss): Point {
  return isSolid(boss) ? weakPartOf(boss) : { x: config.width / 2, y: config.height * POSING_DEPTH };
}

/** Invisible bricks are left out, as they are in play, unless there is nothing else to break. */
function bricksPictured({ wall }: BricksState): Brick[] {
  const bricks = bricksOf(wall);
  const visible = bricks.filter(({ kind }) => !BRICKS[kind].hides);
  return visible.some(({ kind }) => BRICKS[kind].isBreakable) ? visible : bricks;
}

export function pictureOf(state: BricksState): Picture {
  const { config, ufo, boss } = state;
  return {
    width: config.width,
    height: config.height,
    scenery: sceneryOf(state),
    figures: [
      ...bricksPictured(state).map((brick) => sized(brickFigure(kindShown(brick)), brick)),
      ...(ufo ? [placed('ufo', centreOf(ufo))] : []),
      ...(boss ? [placed(bossFigure(boss.id), placeOf(state, boss))] : []),
      ...state.bombs.map((bomb) => placed('bomb', bomb)),
      ...state.capsules.map((capsule) => placed(powerFigure(capsule.power), capsule)),
      sized('paddle', state.paddle),
      ...state.balls.map((ball) => placed('ball', ball)),
    ],
  };
}
