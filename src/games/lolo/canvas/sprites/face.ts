// What a tile shows, about its middle: its shape, and its value if that matters.
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { oval } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { type Colour, css, shade, tint } from '../../../../draw/colour.ts';
import { WHITE } from '../../../../draw/palette.ts';
import { derived } from '../../../../engine/derived.ts';
import { lookOf, showsValue, type TypeLook } from '../../look.ts';
import { type Tile, tileValue, typeOf } from '../../rules/grid.ts';
import { dimmed } from './body.ts';
import { paintMark } from './mark.ts';
import { paintMaxTile, paintStar } from './star.ts';

export interface Face {
  readonly tile: Tile;
  readonly isPlayable: boolean;
  readonly numbered: boolean;
  readonly isBlinking?: boolean;
}

const LONGEST_PLAIN_VALUE = 9999;
/** Rounded down, so that a tile never seems to meet a goal that it misses. */
const COMPACT = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumSignificantDigits: 3,
  roundingMode: 'trunc',
});
/** By how many characters a value has. */
const VALUE_SIZES: Readonly<Record<number, number>> = { 1: 25, 2: 24, 3: 21, 4: 17 };
const SMALLEST_VALUE_SIZE = 15;
/** From a tile's middle down to that of its top: a raised tile's is higher. */
const TOP_OFFSET = { playable: -2.5, loose: -1 };

/** In five characters at most: 12345 is "12.3K". */
export function shortValue(value: number): string {
  return value <= LONGEST_PLAIN_VALUE ? String(value) : COMPACT.format(value);
}

/** The colours of something pressed into a tile: its own, and that of the edge below it. */
function engravingOf({ colour }: TypeLook, isPlayable: boolean): { ink: Colour; edge: Colour } {
  return isPlayable
    ? { ink: shade(colour, 0.68), edge: tint(colour, 0.6) }
    : { ink: tint(colour, 0.5), edge: shade(dimmed(colour), 0.5) };
}

function paintDimple(painter: Painter): void {
  painter.fill(oval(0, 0, 25), painter.linear(-18, -18, 18, 18, [css(WHITE, 0.3), css(WHITE, 0.02)]));
}

function paintPlain(painter: Painter, look: TypeLook, isPlayable: boolean): void {
  const { ink, edge } = engravingOf(look, isPlayable);
  if (isPlayable) paintDimple(painter);
  paintMark(painter, look.shape, { colour: edge, scale: 1.25, x: 0.5, y: 1.5 });
  paintMark(painter, look.shape, { colour: ink, scale: 1.25 });
}

function paintNumbered(painter: Painter, look: TypeLook, isPlayable: boolean, text: string): void {
  const { ink, edge } = engravingOf(look, isPlayable);
  const lettering = { size: 34, face: 'heavy', maxWidth: 46 } as const;
  paintMark(painter, look.shape, { colour: ink, scale: 0.56, y: -18 });
  label(painter, text, 0.5, 8.5, { ...lettering, colour: edge });
  label(painter, text, 0, 7, { ...lettering, colour: ink });
}

function paintValued(painter: Painter, { colour, shape }: TypeLook, isPlayable: boolean, text: string): void {
  painter.fill(oval(0.5, 1.5, 25.5), css(WHITE, isPlayable ? 0.45 : 0.15));
  painter.fill(oval(0, 0, 25.5), shade(isPlayable ? colour : dimmed(colour), 0.8));
  paintMark(painter, shape, { colour, scale: 0.64, y: -14 });
  label(painter, text, 0, 6, {
    size: VALUE_SIZES[text.length] ?? SMALLEST_VALUE_SIZE,
    face: 'heavy',
    maxWidth: 43,
  });
}

function paintFace(painter: Painter, { tile, isPlayable, numbered, isBlinking }: Face): void {
  const look = lookOf(typeOf(tile));
  const text = shortValue(tileValue(tile));
  if (typeOf(tile) !== 'max') {
    if (!showsValue(tile, numbered)) paintPlain(painter, look, isPlayable);
    else if (numbered) paintNumbered(painter, look, isPlayable, text);
    else paintValued(painter, look, isPlayable, text);
  } else if (isPlayable) {
    painter.at({ y: 2, scale: 0.92 }, () => paintStar(painter, 'beaming'));
  } else {
    paintMaxTile(painter, isBlinking ? 'blinking' : 'smiling');
  }
}

/** A tile never changes, so its few faces are made once and go when it does. */
const facesOf = derived<Tile, Sprite[]>(() => []);

export function faceSprite(face: Face): Sprite {
  const { tile, isPlayable, numbered, isBlinking = false } = face;
  const made = facesOf(tile);
  const variant = Number(isPlayable) | (Number(numbered) << 1) | (Number(isBlinking) << 2);
  made[variant] ??= makeFace(face);
  return made[variant];
}

function makeFace(face: Face): Sprite {
  const { tile, isPlayable, numbered, isBlinking = false } = face;
  const y = isPlayable ? TOP_OFFSET.playable : TOP_OFFSET.loose;
  return {
    key: `face ${tile} ${isPlayable} ${numbered} ${isBlinking}`,
    bounds: around(typeOf(tile) === 'max' ? 43 : 30),
    paint: (painter) => painter.at({ y }, () => paintFace(painter, face)),
  };
}
