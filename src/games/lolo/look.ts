// What both views and the readouts agree on: colours, shapes, and the names of figures.
import type { Figure } from '../../cartridge/picture.ts';
import type { Colour } from '../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, ORANGE, PINK, VIOLET } from '../../draw/palette.ts';
import { MAX_TILE, type Tile, type TileType, tileValue, typeOf } from './rules/grid.ts';
import { MODES, type ModeId } from './rules/modes.ts';

export type Shape =
  | 'heart'
  | 'drop'
  | 'diamond'
  | 'triangle'
  | 'square'
  | 'flower'
  | 'moon'
  | 'cross'
  | 'ring'
  | 'hexagon'
  | 'leaf'
  | 'hourglass'
  | 'crown'
  | 'star';

export interface TypeLook {
  readonly colour: Colour;
  /** Also what the type is called. */
  readonly shape: Shape;
}

/** From type 1. The first few are the farthest apart, since most boards have no more. */
const TYPE_LOOKS: readonly TypeLook[] = [
  { colour: CORAL, shape: 'heart' },
  { colour: CYAN, shape: 'drop' },
  { colour: VIOLET, shape: 'diamond' },
  { colour: GREEN, shape: 'triangle' },
  { colour: ORANGE, shape: 'square' },
  { colour: PINK, shape: 'flower' },
  { colour: 0xf2ea6b, shape: 'moon' },
  { colour: 0x6b93ff, shape: 'cross' },
  { colour: 0xd5dbf2, shape: 'ring' },
  { colour: 0x2fc4b2, shape: 'hexagon' },
  { colour: 0xaee04a, shape: 'leaf' },
  { colour: 0xd9a679, shape: 'hourglass' },
  { colour: 0xe36bff, shape: 'crown' },
];
const MAX_LOOK: TypeLook = { colour: AMBER, shape: 'star' };

export function lookOf(type: TileType): TypeLook {
  return (type === 'max' ? undefined : TYPE_LOOKS[type - 1]) ?? MAX_LOOK;
}

/** Whether a tile's type is its value, so that its number is its face. */
export function isNumbered(mode: ModeId): boolean {
  return MODES[mode].tiles.summit !== undefined;
}

/** A max tile is known by its star, and a plain 1 would only be clutter. */
export function showsValue(tile: Tile, numbered: boolean): boolean {
  return typeOf(tile) !== 'max' && (numbered || tileValue(tile) > 1);
}

/** The figures that are no single tile: three linked tiles, a loose one, a bolt, and an objective. */
export const SIGNS = ['linked', 'loose', 'lightning', 'goal'] as const;

export function tileFigure(tile: Tile, numbered: boolean): Figure {
  if (typeOf(tile) === 'max') return 'max';
  return numbered ? `number-${tileValue(tile)}` : `tile-${typeOf(tile)}-${tileValue(tile)}`;
}

export function tileOfFigure(figure: Figure): { tile: Tile; numbered: boolean } | undefined {
  if (figure === 'max') return { tile: MAX_TILE, numbered: false };
  const [, kind, type, value = type] = /^(number|tile)-(\d{1,2})(?:-(\d{1,16}))?$/.exec(figure) ?? [];
  return kind === undefined
    ? undefined
    : { tile: [Number(type), Number(value)], numbered: kind === 'number' };
}
