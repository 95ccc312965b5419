import type { Figure, Picture } from '../../cartridge/picture.ts';
import type { Point } from '../../engine/geometry.ts';
import { brickFigure, powerFigure, sceneryOf } from './look.ts';
import { centreOf } from './rules/board.ts';
import type { BricksState } from './rules/state.ts';
import { bricksOf, kindShown } from './rules/wall.ts';

/** Finer than a small picture shows, and short to store. */
const STEPS_PER_CELL = 4;

function placed(figure: Figure, { x, y }: Point): Picture['figures'][number] {
  const coarse = (place: number): number => Math.round(place * STEPS_PER_CELL) / STEPS_PER_CELL;
  return [figure, coarse(x), coarse(y)];
}

export function pictureOf(state: BricksState): Picture {
  const { config, ufo } = state;
  return {
    width: config.width,
    height: config.height,
    scenery: sceneryOf(state),
    figures: [
      ...bricksOf(state.wall).map((brick) => placed(brickFigure(kindShown(brick)), centreOf(brick))),
      ...(ufo ? [placed('ufo', centreOf(ufo))] : []),
      ...state.bombs.map((bomb) => placed('bomb', bomb)),
      ...state.capsules.map((capsule) => placed(powerFigure(capsule.power), capsule)),
      placed('paddle', centreOf(state.paddle)),
      ...state.balls.map((ball) => placed('ball', ball)),
    ],
  };
}
