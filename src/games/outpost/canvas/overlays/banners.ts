import { bannerSprite } from '../../../../draw/canvas/banner.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { AMBER, CORAL, CYAN, GREEN } from '../../../../draw/palette.ts';
import { BOSSES } from '../../rules/aliens/boss-kinds.ts';
import type { OutpostEvent } from '../../rules/events.ts';
import { PLANET_IDS, PLANETS, planetNumber } from '../../rules/planets.ts';
import type { World } from '../../rules/state.ts';

export function bannerOf(event: OutpostEvent, { mode }: World): Sprite | undefined {
  switch (event.type) {
    case 'landed': {
      const place = `Planet ${planetNumber(event.planet)} of ${PLANET_IDS.length}`;
      return bannerSprite(PLANETS[event.planet].name, mode === 'survival' ? 'Hold out' : place, CYAN);
    }
    case 'wave-began':
      return bannerSprite(`Wave ${event.wave}`, `${event.enemies} enemies`, AMBER);
    case 'wave-cleared':
      return bannerSprite('Wave cleared', `+${event.points}  ·  Time to craft`, GREEN);
    case 'boss-coming':
      return bannerSprite(BOSSES[event.kind].name, 'The boss is coming', CORAL);
    case 'planet-cleared':
      return bannerSprite('Planet cleared', `+${event.points}  ·  Board the ship`, GREEN);
    case 'life-lost':
      return bannerSprite('Life lost', `${event.livesLeft} left`, CORAL);
    default:
      return undefined;
  }
}
