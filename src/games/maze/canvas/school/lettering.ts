// The few letters that are written on the school's walls.
import type { Colour } from '../../../../draw/colour.ts';
import { frames } from '../../../../draw/letter-grid.ts';
import type { Pen } from './pen.ts';

const LETTERS = '0123456789+-=x:?ABCEGHIOTXYM!²₂';
const GLYPHS = frames(`
  ### .# ##. ##. #.# ### .## ### ### ### ... ... ... ... . ##. .#. ##. .## ### .## #.# ### .##. ### #.# #.# #...# # ##. ...
  #.# ## ..# ..# #.# #.. #.. ..# #.# #.# .#. ... ### #.# # ..# #.# #.# #.. #.. #.. #.# .#. #..# .#. #.# #.# ##.## # .#. ...
  #.# .# .#. .#. ### ##. ### .#. ### ### ### ### ... .#. . .#. ### ##. #.. ##. #.# ### .#. #..# .#. .#. .#. #.#.# # .## ##.
  #.# .# #.. ..# ..# ..# #.# .#. #.# ..# .#. ... ### #.# # ... #.# #.# #.. #.. #.# #.# .#. #..# .#. #.# .#. #...# . ... .#.
  ### .# ### ##. ..# ##. ### .#. ### ##. ... ... ... ... . .#. #.# ##. .## ### .## #.# ### .##. .#. #.# .#. #...# # ... .##`);
const SPACE = 2;

function advanceOf(letter: string): number {
  return (GLYPHS[LETTERS.indexOf(letter)]?.width ?? SPACE) + 1;
}

export function widthOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + advanceOf(letter), -1);
}

/** Five pixels high, and centred on `middle`. */
export function write(pen: Pen, text: string, middle: number, top: number, colour: Colour): void {
  let left = middle - Math.ceil(widthOf(text) / 2);
  for (const letter of text) {
    const glyph = GLYPHS[LETTERS.indexOf(letter)];
    if (glyph) pen.picture(glyph, left, top, { '#': colour });
    left += advanceOf(letter);
  }
}
