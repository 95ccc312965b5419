import type { Figure, Picture, Placed } from '../../cartridge/picture.ts';
import { contains, type Size } from '../../engine/geometry.ts';
import type { Entity } from './rules/entity.ts';
import type { World } from './rules/state.ts';
import { playerOf } from './rules/world.ts';

/** In pixels, around the player. */
const WINDOW: Size = { width: 320, height: 180 };

function figureOf({ player, companion, enemy, boss, powerUp, interactable }: Entity): Figure | undefined {
  if (player) return 'player';
  if (companion) return 'companion';
  return (enemy ?? boss ?? powerUp)?.kind ?? interactable?.action;
}

/** From back to front. */
export function pictureOf(world: World): Picture {
  const centre = playerOf(world).position;
  const window = { x: centre.x - WINDOW.width / 2, y: centre.y - WINDOW.height / 2, ...WINDOW };
  const figures = world.entities
    .filter(({ position }) => contains(window, position))
    .sort((a, b) => a.position.y - b.position.y)
    .flatMap((entity): Placed[] => {
      const figure = figureOf(entity);
      const { x, y } = entity.position;
      return figure ? [[figure, Math.round(x - window.x), Math.round(y - window.y)]] : [];
    });
  return { ...WINDOW, scenery: world.planet, figures };
}
