// From a level's characters to bricks on the board.
import { LAYOUT_TOP_ROW } from './board.ts';
import type { Config } from './config.ts';
import { startHealing } from './healing.ts';
import { columnsOf } from './layout.ts';
import type { Level } from './levels.ts';
import { powerOfCharacter } from './power-ups.ts';
import type { Brick, Wall } from './state.ts';
import { bricksOf, buildWall, firstColumnOf } from './wall.ts';

/** Gives a new brick the bonus that a character stands for, and starts it healing if it does. */
export function furnish(wall: Wall, brick: Brick, bonus = ''): void {
  brick.bonus = powerOfCharacter(bonus) ?? null;
  startHealing(wall, brick);
}

export function layLevel(config: Config, { layout, bonuses, top = LAYOUT_TOP_ROW }: Level): Wall {
  const wall = buildWall(config, layout, top);
  const firstColumn = firstColumnOf(config, columnsOf(layout));
  for (const brick of bricksOf(wall))
    furnish(wall, brick, bonuses?.[brick.y - top]?.[brick.column - firstColumn]);
  return wall;
}
