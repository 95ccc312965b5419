// The small things that lie about. None has a dark outline or stands tall, so none looks like an obstacle.
import { brushSprite, pixelSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { type Colour, css, mix } from '../../../../draw/colour.ts';
import { frames, type Grid } from '../../../../draw/letter-grid.ts';
import type { PlanetId } from '../../rules/planets.ts';
import { LANDSCAPES } from './landscapes.ts';

// In all of these, `l` is the soil in light and `d` in shadow, `p` a patch in light, `w` bone, and `a` and `A`
// the planet's accent.
const GRIT = frames(`
  ll. .l.. l....l. .ll.. ll...
  .dd lld. d.ll.d. llld. .dd.l
  ... .dd. ...dd.. .dddd ....d`);

const CRACKS = frames(`
  ......d...... dd..........
  ddd...d..dddd lldd...ddd..
  .llddddddll.. ..lldddll.dd
  ....llll..... ....d.l.....`);

const TUFTS = frames(`
  ..p.. ..... p.... ..a..
  p.p.. .p... p.p.. .aAa.
  p.p.p .p.p. ..p.p ..p..
  ..... .p.p. ....p p.p.p`);

const RIPPLES = frames(`
  ..pppp... ...... .a.
  pp....ppp .ppp.. aAa
  ......... p...pp .a.`);

const FERNS = frames(`
  ....a.... ....... .aa....
  .a..A..a. ...a... aaaA...
  .AA.A.AA. a..A..a .w..aa.
  a.A.A.A.a .A.A.A. .w.aaaA
  AA.AAA.AA ..AAA.. ddd.w..
  .ddddddd. .ddddd. ...ddd.`);

const SHARDS = frames(`
  ..a.... .....a ......
  ..aA... a...aA ..aA..
  a.aA.a. aA..aA .aaAA.
  AAaAAA. aA.ddd .aAAA.
  .dddddd ddd... ..dddd`);

const BONES = frames(`
  ...ww...ww........... ..wwww... ..........
  ..w....w....ww....... .wddddw.. ..........
  .w....w....w....ww... wd.ww.dw. w.......w.
  .w....w....w...w..... w.wd.w.w. .wwwwwwww.
  wl...wl...wl...w..... w.w..d.w. wdddddddw.
  wlwwwwlwwwwlwwwlwww.w w.dwwwwd. d.......d.
  ddddddddddddddddddd.d ww.dddd.. ..........`);

const FISSURES = frames(`
  ......d.......... dd........... .....
  .dd..dAd...ddd... AAdd...ddd... .ddd.
  dAAddAaAdddAAAdd. ..AAdddAaAddd dAAAd
  ...AA...AaA...AA. ....AaA...AA. .....`);

const FACETS = frames(`
  ...p... ....p p...... .a.
  ..p.p.. ...p. .p...p. aAa
  .p...p. ..p.. ..p.p.. .a.
  ..p.p.. ..... ...p... ...`);

const GLYPHS = frames(`
  ..AAAAA.. A.......A ....A....
  .A.....A. .A..a..A. ..AA.AA..
  A...a...A ..A...A.. AA..a..AA
  .A.....A. ...A.A... ..AA.AA..
  ..AA.AA.. ....A.... ....A....`);

const CRATER_RADII = [5, 8, 12];

/** The kinds of litter, each with the share of spots that it takes. */
type Spread = readonly { readonly share: number; readonly sprites: readonly Sprite[] }[];

export interface Litter {
  readonly soil: Spread;
  readonly patch: Spread;
  readonly plateau: Spread;
}

function litterOf(
  planet: PlanetId,
  accent: Colour,
  growth: readonly Grid[],
  plants: readonly Grid[],
): Litter {
  const { soil, patch, plateau, face, ink } = LANDSCAPES[planet];
  const onSoil = {
    l: soil[2],
    d: mix(soil[0], ink, 0.55),
    p: mix(patch[2], accent, 0.1),
    w: mix(soil[2], 0xf0e6ee, 0.4),
    a: accent,
    A: mix(accent, soil[0], 0.5),
  };
  const onRock = { ...onSoil, l: plateau[2], d: mix(plateau[0], face[1], 0.7) };
  const kind = (share: number, pictures: readonly Grid[], paints = onSoil): Spread[number] => ({
    share,
    sprites: pictures.map((picture) => pixelSprite(picture, { paints, outline: 'none', anchor: 'middle' })),
  });
  const craters = { share: 0.014, sprites: CRATER_RADII.map((radius) => craterOf(planet, radius)) };
  return {
    soil: [craters, kind(0.009, BONES), kind(0.035, CRACKS), kind(0.035, plants), kind(0.33, GRIT)],
    patch: [kind(0.07, plants), kind(0.55, growth)],
    plateau: [kind(0.05, plants, onRock), kind(0.1, CRACKS, onRock), kind(0.2, GRIT, onRock)],
  };
}

function craterOf(planet: PlanetId, radius: number): Sprite {
  const { soil, ink } = LANDSCAPES[planet];
  const half = radius >> 1;
  return brushSprite(`crater ${planet} ${radius}`, around(radius + 3), (brush) => {
    brush.oval(1, 1, radius + 2, half + 2, css(ink, 0.3));
    brush.oval(0, 0, radius + 2, half + 2, mix(soil[0], soil[2], 0.7));
    brush.oval(0, 0, radius, half, mix(soil[0], ink, 0.65));
    brush.oval(1, 1, radius - 2, half - 1, mix(soil[0], ink, 0.25));
  });
}

export const LITTER: Readonly<Record<PlanetId, Litter>> = {
  mire: litterOf('mire', 0xb87cb2, TUFTS, FERNS),
  glacier: litterOf('glacier', 0xb4dcf0, RIPPLES, SHARDS),
  caldera: litterOf('caldera', 0xd9622e, RIPPLES.slice(0, 2), FISSURES),
  hollow: litterOf('hollow', 0x5cb8d6, FACETS, [...SHARDS, ...GLYPHS]),
};

/** What lies on a spot, if anything. `roll` is a chance from 0 up to 1. */
export function litterBy(spread: Spread, roll: number): Sprite | undefined {
  let left = roll;
  for (const { share, sprites } of spread) {
    if (left < share) return sprites[Math.floor((left / share) * sprites.length)];
    left -= share;
  }
  return undefined;
}
