import type { Figure, Picture, Placed } from '../../cartridge/picture.ts';
import type { Point } from '../../engine/geometry.ts';
import { heroFigure, pickupFigure, SHOT_FIGURE, sceneryOf, stageIndexOf } from './look.ts';
import { FIELD } from './rules/field.ts';
import type { LastStandState } from './rules/state.ts';

function placed(figure: Figure, { x, y }: Point): Placed {
  return [figure, Math.round(x), Math.round(y)];
}

/** A fallen hero is shown where they fell. */
export function pictureOf(state: LastStandState): Picture {
  const { boss } = state;
  return {
    ...FIELD,
    scenery: sceneryOf(stageIndexOf(state)),
    figures: [
      ...(boss ? [placed(boss.kind, boss)] : []),
      ...state.robots.map((robot) => placed(robot.kind, robot)),
      ...state.pickups.map((pickup) => placed(pickupFigure(pickup.kind), pickup)),
      ...state.heroes.map((hero) => placed(heroFigure(hero.player), hero)),
      ...state.shots.map((shot) => placed(SHOT_FIGURE, shot)),
    ],
  };
}
