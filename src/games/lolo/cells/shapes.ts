import { type Sprite, sprite } from '../../../draw/cells/dots.ts';
import type { Shape } from '../look.ts';

interface ShapeArt {
  /** No two of these have the same stand-in in ASCII. */
  readonly glyph: string;
  /** For tiles so large that a character would be lost on them. */
  readonly emblem: Sprite;
}

export const SHAPES: Readonly<Record<Shape, ShapeArt>> = {
  heart: { glyph: '♥', emblem: sprite('##.## ##### ##### .###. ..#..') },
  drop: { glyph: '●', emblem: sprite('..#.. .###. ##### ##### .###.') },
  diamond: { glyph: '◆', emblem: sprite('..#.. .###. ##.## .###. ..#..') },
  triangle: { glyph: '▲', emblem: sprite('...#... ..###.. .#####. #######') },
  square: { glyph: '■', emblem: sprite('##### ##### ##### ##### #####') },
  flower: { glyph: '♣', emblem: sprite('##.## ##.## ..#.. ##.## ##.##') },
  moon: { glyph: '☾', emblem: sprite('.###. ##... ##... ##..# .###.') },
  cross: { glyph: '✚', emblem: sprite('..#.. ..#.. ##### ..#.. ..#..') },
  ring: { glyph: '○', emblem: sprite('.###. #...# #...# #...# .###.') },
  hexagon: { glyph: '⬢', emblem: sprite('.#####. ####### ####### .#####.') },
  leaf: { glyph: '♠', emblem: sprite('..### .#### .#### .###. #....') },
  hourglass: { glyph: 'X', emblem: sprite('##### .###. ..#.. .###. #####') },
  crown: { glyph: '♛', emblem: sprite('#.#.# #.#.# ##### ##### #####') },
  // Alone, the star would look like the diamond in ASCII.
  star: { glyph: '✦★✦', emblem: sprite('...#... ####### .#####. ..###.. .##.##.') },
};
