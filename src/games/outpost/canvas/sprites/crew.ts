// The player and the companion. Both face right.
import { overlaid, quarterTurned, stacked, swapped } from '../../../../draw/canvas/pixel-grid.ts';
import { frames, type Grid, grid } from '../../../../draw/letter-grid.ts';
import { mapReel, type Reel } from '../../../../draw/reel.ts';

const [FRONT, BACK = FRONT, LUNGE = FRONT] = frames(`
  ...wwwwww... ...wwwwww... ............
  ..wwwwwwwl.. ..wwwwwwwl.. ....wwwwww..
  .wwwnnnnnnl. .wwwwwwwwll. ...wwwwwwwl.
  .wwnYYyyyon. .wwwwwwwwln. ..wwwnnnnnnl
  .wwnYyyyoon. .wwwwwwwlln. ..wwnYwYyyon
  .lwnyyyoOOn. .lwwwwwlllg. ..wwnYYyyoon
  ..llnnnnng.. ..lloooogg.. oolwnyyyoOOn
  oo.gllllg... ..woyyyoOl.. oOwllnnnnng.
  oOwwwrcwlg.. .wwoycoOOlg. oOwwwrcwwwwl
  oOwlwwwwlg.. .wloooOOOlg. OOwlwwwwlgll
  OOllggggg... ..lgOOOOgg.. ..llggggg...`);

const [PLANTED, BRACED = PLANTED] = frames(`
  ...wwl.wwl.. ..wwl...wwl.
  ...wl..wl... .wwl.....wl.
  ...ddd.ddd.. ddd......ddd`);

/** The body rises on the steps where the legs are longer. */
const STRIDES: Reel = [
  grid('..wwl..wwl.. .dwl....wl.. .dd.....ddd.'),
  grid('....wwlwl... ....wlgll... ...ddwl..... .....ddd....'),
  grid('...llg.wwl.. ..llg...wld. ..ddd....dd.'),
  grid('....wwlgg... ....wwl.dd.. ....wl.dd... ....ddd.....'),
];

const CURLED = grid(`
  ...wwwww...
  ..wwwwwwl..
  .owwnnnnnl.
  oowwnYyyonl
  oOwwnyyoOnl
  oOwlwnnnngl
  OOwwlllllgg
  .Owwwwlwwlg
  .lllggwwlg.
  ..ggddddd..
  ...gdddd...`);
const TUMBLED = quarterTurned(CURLED);
const UPENDED = quarterTurned(TUMBLED);

function bearingOf(body: Grid): Record<'stand' | 'walk', Reel> {
  const standing = stacked(body, PLANTED);
  const breathing = overlaid(stacked(grid('.'.repeat(body.width)), body), PLANTED, 0, body.height);
  return { stand: [standing, breathing], walk: mapReel(STRIDES, (legs) => stacked(body, legs)) };
}

export const PLAYER = {
  front: bearingOf(FRONT),
  back: bearingOf(BACK),
  strike: stacked(LUNGE, BRACED),
  hurt: stacked(swapped(FRONT, 'Yp yr or OR'), BRACED),
  roll: [CURLED, TUMBLED, UPENDED, quarterTurned(UPENDED)] satisfies Reel,
};

const SHELL = grid(`
  ......r.......
  ......l.......
  ...wwwwwwww...
  ..wwwwwwwwwl..
  cwwnnnnnnnnllc
  bwwnnnnnnnnllb
  .wwnnnnnnnnll.
  .wlnnnnnnnnlg.
  ..lloooooogg..`);

const [OPEN, SHUT = OPEN, GLAD = OPEN] = frames(`
  Ce..Ce ...... .C..C.
  ee..ee ee..ee e.ee.e`);

const [DANGLING, TUCKED = DANGLING, GRIPPING = DANGLING, LEFT_UP = DANGLING, RIGHT_UP = DANGLING] = frames(`
  ..d.gggggg.d.. ..d.gggggg.d.. ..d.gggggg.d.. lgd.gggggg.d.. ..d.gggggg.dgl
  .gl...Cc...lg. .gl..cCCc..lg. ..l..CCCC..l.. Y.....Cc...lg. .gl...Cc.....Y
  .l..........g. ..l...cc...g.. ..gl......lg.. ............g. .l............`);

function robot(eyes: Grid, arms: Grid): Grid {
  return stacked(overlaid(SHELL, eyes, 4, 5), arms);
}

export const COMPANION = {
  hover: [robot(OPEN, DANGLING), robot(OPEN, TUCKED)] satisfies Reel,
  blink: robot(SHUT, DANGLING),
  carry: robot(GLAD, GRIPPING),
  work: [swapped(robot(OPEN, LEFT_UP), 'ey CY'), swapped(robot(OPEN, RIGHT_UP), 'ey CY rY')] satisfies Reel,
};
