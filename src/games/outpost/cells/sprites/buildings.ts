import { frames, mirrored, sprite } from '../../../../draw/cells/dots.ts';

/** Its beacon blinks. */
export const LABORATORY = frames(`
  ..............R. ..............r.
  ......GGGG....w. ......GGGG....w.
  ....GLLGGGGg..w. ....GLLGGGGg..w.
  ...GLGGGGGGgg.w. ...GLGGGGGGgg.w.
  .wwGGGGGGGgggwww .wwGGGGGGGgggwww
  wwweeeeeeeeeewww wwweeeeeeeeeewww
  WWWWWWWWWWWWWWWW WWWWWWWWWWWWWWWW
  wwwwwwwwwwwwwwwS wwwwwwwwwwwwwwwS
  wYYwwddddddwwYYS wYYwwddddddwwYYS
  wYYwwdGGGGdwwYYS wYYwwdGGGGdwwYYS
  wwwwwdGGGGdwwwwS wwwwwdGGGGdwwwwS
  gggggdGGGGdggggg gggggdGGGGdggggg`);

export const SHIP = mirrored(
  sprite(`
    .....R
    ....RR
    ...wWW
    ...WWC
    ...WCI
    ...WWC
    ..rWWW
    .RrWWO
    RRrwWW
    RRrwww
    R..SeS
    w...SS`),
);

export const EXHAUST = frames(`
  OLLO YLLY
  oYYo OLLO
  .OO. oYYo
  .oo. .OO.
  .... .oo.`);
