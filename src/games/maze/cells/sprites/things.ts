import { type Sprite, sprite } from '../../../../draw/cells/dots.ts';
import type { ItemKind } from '../../rules/item-kinds.ts';
import type { Sized } from '../stage.ts';

export function sized(small: string, large: string): Sized<Sprite> {
  return { 3: sprite(small), 5: sprite(large) };
}

export const ITEM_SPRITES: Readonly<Record<ItemKind, Sized<Sprite>>> = {
  backpack: sized('.yy. OOOO OOOO oOOo', '..yy.. .OOOO. yOOOOy yOOOOy yOLLOy .oooo.'),
  calculator: sized('wwww wwww wwww wwww', 'wwwwww wwwwww wwwwww wwwwww wwwwww EEEEEE'),
  apple: sized('..G. RLRR RRRr .RR.', '...nGG .RRnR. RLRRRR RRRRRr RRRRrr .rrrr.'),
  piece: sized('.P.. PPPP PPP. PPPP', '..PP.. PPPPPP .PPPPP .PPPPP PPPPPP PP..PP'),
};

export const DOOR = sized('NNNN NNNN nNNn nNNn', 'nnnnnn nNNNNn nNNNNn nNNNNn nNNNYn nNNNNn');

/** What is left of a door that has been opened. */
export const DOORWAY = sized('n..n .... .... n..n', 'n....n ...... ...... ...... ...... n....n');
