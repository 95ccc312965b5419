// The explorer and the companion, facing right.
import { frames, sprite } from '../../../../draw/cells/dots.ts';

export const EXPLORER = {
  standing: sprite('.WWW. WyYLW .WWW. OWWWw oWWW. .w.w.'),
  walking: frames(`
    .WWW. .WWW. .WWW. .WWW.
    WyYLW WyYLW WyYLW WyYLW
    .WWW. .WWW. .WWW. .WWW.
    OWWWw OWWWw OWWWw OWWWw
    oWWW. oWWW. oWWW. oWWW.
    w...w .ww.. w...w ..ww.`),
  striking: sprite('..WWW. .WyYLW .WWW.. OWWWWW oWWW.. w...w.'),
  rolling: frames(`
    ..... ..... ..... .....
    ..... ..... ..... .....
    .WWY. .OWW. .wwO. .Www.
    OWWWY wWWWW WWWWO WWWWw
    OWWWw wWWWY YWWWW YWWWO
    .Www. .WWY. .YWW. .WWO.`),
  fallen: sprite('...... ...... ...... .OO.WW wWWWWY w.WWWY'),
};

export const COMPANION = {
  flying: frames(`
    ..R.. ..r..
    wWWWw wWWWw
    .CkC. .CkC.
    ..c.. ..I..`),
  working: frames(`
    L.R.. ..R.L
    wWWW. .WWWw
    .YkYw wYkY.
    ..c.. ..c..`),
};
