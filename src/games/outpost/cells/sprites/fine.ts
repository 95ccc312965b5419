// On a large terminal, what the eye follows has a sprite with twice the dots. The rest is smoothed.
import { frames, mirrored, type Sprite, sprite } from '../../../../draw/cells/dots.ts';
import { ENEMY_KINDS } from '../../rules/aliens/enemy-kinds.ts';
import { ALIEN_POSES } from './aliens.ts';
import { COMPANION, EXPLORER } from './crew.ts';
import { FINE_ALIENS } from './fine-aliens.ts';
import { ICONS } from './icons.ts';

/** Standing, two steps, and the strike. */
const FINE_EXPLORER = frames(`
  ...WWWW... ...WWWW... ...WWWW... ....WWWW..
  ..WWWWWW.. ..WWWWWW.. ..WWWWWW.. ...WWWWWW.
  .wWkyYLYW. .wWkyYLYW. .wWkyYLYW. ..wWkyYLYW
  .wWkyYYYW. .wWkyYYYW. .wWkyYYYW. ..wWkyYYYW
  ..wWWWWW.. ..wWWWWW.. ..wWWWWW.. ...wWWWWW.
  .OSwwwwS.. .OSwwwwS.. .OSwwwwS.. .OSwwwwS..
  OOwWWWWWw. OOwWWWWWw. OOwWWWWWw. OOwWWWWWWO
  ooWWWWWWO. ooWWWWWWO. ooWWWWWWO. ooWWWWWw..
  .oSwWWww.. .oSwWWww.. .oSwWWww.. .oSwWWww..
  ...WW.Ww.. ..WW..wWO. ...wWWw... ..WW..WW..
  ...OO.Oo.. .OO....O.. ....OOo... .OO....OO.`);

const FINE_COMPANION = frames(`
  ....R ....r
  ....w ....w
  ..WWW ..WWW
  SwkCk .wkCk
  .wkkk Swkkk
  ..www ..www
  ....C ...cI`).map((half) => mirrored(half));

const FINE_ICONS = [
  sprite('...www... RRRRWRRRR RRRWWWRRR RRRRWRRRr rrrrrrrrr'),
  sprite('WW.IIC... .WwCCC... ...CCCC.. ...CCCCCI ...ccYccc'),
];

function pairs(
  coarse: readonly Sprite[],
  fine: readonly (Sprite | undefined)[],
): [Sprite, Sprite | undefined][] {
  return coarse.map((picture, index) => [picture, fine[index]]);
}

const [standing, apart, together, striking] = FINE_EXPLORER;

export const FINE_SPRITES: ReadonlyMap<Sprite, Sprite | undefined> = new Map([
  ...pairs([EXPLORER.standing, EXPLORER.striking], [standing, striking]),
  ...pairs(EXPLORER.walking, [apart, together, apart, standing]),
  ...pairs(COMPANION.flying, FINE_COMPANION),
  ...pairs(COMPANION.working, FINE_COMPANION),
  ...pairs([ICONS.health, ICONS.movement], FINE_ICONS),
  ...ENEMY_KINDS.flatMap((kind) =>
    pairs([...ALIEN_POSES[kind].moving, ALIEN_POSES[kind].attacking], FINE_ALIENS[kind]),
  ),
]);
