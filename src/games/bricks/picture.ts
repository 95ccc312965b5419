import type { Figure, Picture, Placed } from '../../cartridge/picture.ts';
import type { Box, Point } from '../../engine/geometry.ts';
import { brickFigure, powerFigure, sceneryOf } from './look.ts';
import { centreOf } from './rules/board.ts';
import type { BricksState } from './rules/state.ts';
import { bricksOf, kindShown } from './rules/wall.ts';

/** Finer than a small picture shows, and short to store. */
const STEPS_PER_CELL = 4;

function placed(figure: Figure, { x, y }: Point): Placed {
  const coarse = (place: number): number => Math.round(place * STEPS_PER_CELL) / STEPS_PER_CELL;
  return [figure, coarse(x), coarse(y)];
}

function sized(figure: Figure, box: Box): Placed {
  const [, x, y] = placed(figure, centreOf(box));
  return [figure, x, y, box.width];
}

export function pictureOf(state: BricksState): Picture {
  const { config, ufo } = state;
  return {
    width: config.width,
    height: config.height,
    scenery: sceneryOf(state),
    figures: [
      ...bricksOf(state.wall).map((brick) => sized(brickFigure(kindShown(brick)), brick)),
      ...(ufo ? [placed('ufo', centreOf(ufo))] : []),
      ...state.bombs.map((bomb) => placed('bomb', bomb)),
      ...state.capsules.map((capsule) => placed(powerFigure(capsule.power), capsule)),
      sized('paddle', state.paddle),
      ...state.balls.map((ball) => placed('ball', ball)),
    ],
  };
}
