// What a game tells the level editor about one kind of its files. The editor itself knows no game.
import type { Colour } from '../draw/colour.ts';
import type { GameTypes, Range } from '../engine/game.ts';
import type { Box, Point, Size } from '../engine/geometry.ts';
import type { SourceFile } from './cartridge.ts';
import type { Figure, Picture } from './picture.ts';

/** A brush's id, followed by a colon and a number if the brush takes one: `#`, `door:3`. Drafts store these. */
export type Cell = string;

/** Rows of one length, from the top. */
export type Cells = readonly (readonly Cell[])[];

/** By the id of the field. A stored draft may lack one, or hold one of another kind. */
export type Values = Readonly<Record<string, string | number | readonly Cell[]>>;

/** One level as it is drawn. It may be unfinished, or break any of the game's rules. */
export interface Sheet {
  /** One for each of the blueprint's layers, all of one size. */
  readonly layers: readonly Cells[];
  readonly values: Values;
}

export interface Brush {
  /** With no space or colon in it. */
  readonly id: string;
  /** Heads the brushes that share it: "Steel". */
  readonly group: string;
  /** What it does in play, in a line. */
  readonly about?: string;
  /** A number that is painted with it. It starts at the least. */
  readonly amount?: Range & { readonly label: string };
  /** Whether a level has only one, so that painting it moves it. */
  readonly isUnique?: boolean;
}

export interface CellLook {
  /** Shown in the palette, and read out: "Door for 3 pieces". */
  readonly name: string;
  /** Stands for it where cells are too small for art. Absent where there is nothing to see. */
  readonly colour?: Colour;
  readonly figure?: Figure;
  /** A character or two, written over the figure or in place of one. */
  readonly badge?: string;
}

export interface Layer {
  readonly name: string;
  /** What erasing leaves, and what a larger grid is filled with. */
  readonly blank: Cell;
  /** Where this lines the right or the bottom edge, it stays at that edge when the size changes. */
  readonly rim?: Cell;
  brushes(values: Values): readonly Brush[];
  /** Answers for any text, since a field may have changed the brushes since a cell was painted. */
  lookOf(cell: Cell, values: Values): CellLook;
}

export type SheetField = { readonly id: string; readonly label: string } & (
  | { readonly kind: 'text'; readonly maxLength: number }
  | ({ readonly kind: 'number' } & Range)
  | { readonly kind: 'choice'; readonly choices: readonly { readonly id: string; readonly label: string }[] }
  /** A list of cells of the first layer, such as the tiles to make. */
  | { readonly kind: 'cells'; readonly maxLength: number }
);

/** A level, counted from 0, and perhaps a cell of it. */
export interface Spot {
  readonly sheet: number;
  readonly cell?: Point;
}

export interface Written {
  readonly text: string;
  /** What was written at the place that a fault or a warning names. Both count from 1. */
  spotAt(line: number, column: number | undefined): Spot | undefined;
}

export interface Blueprint<T extends GameTypes = GameTypes> {
  /** Drafts and links store it. */
  readonly id: string;
  /** "LBreakout set" */
  readonly name: string;
  readonly about: string;
  /** What one sheet is called, in lower case: "floor". */
  readonly sheetName: string;
  readonly maxSheets: number;
  /** Of the file's name, with its dot; or empty. */
  readonly extension: string;
  /** Both ends are the same where the size is fixed. */
  readonly columns: Range;
  readonly rows: Range;
  /** A cell's width over its height. */
  readonly cellAspect: number;
  /** From the bottom up. */
  readonly layers: readonly [Layer, ...Layer[]];
  /** Those that apply, given the rest. A text field with the id `name` names the sheet in the list. */
  fields(values: Values): readonly SheetField[];
  /** What a new level starts as, with a value for every field that can apply. */
  newSheet(): Sheet;
  /** Never throws: what is wrong is for the game's `GameFiles.read` to say. */
  write(sheets: readonly Sheet[]): Written;
  /**
   * Nothing for a file of another kind. It takes all that `write` can write, faults included, so that
   * they can be mended. Throws, naming the file and the place, only where it can make no grid.
   */
  open(file: SourceFile): readonly Sheet[] | undefined;
  /**
   * For a game whose floors and walls are scenery, not figures: a picture of exactly this area, which is
   * in cells and may reach past the grid. The cells' figures are drawn over it.
   */
  groundOf?(sheet: Sheet, area: Box): Picture;
  /** How many pixels the art of `groundOf` has to a cell. */
  readonly groundPixels?: Size;
  /** For a sheet that makes a sound file and yet no level to play: "it has nothing to break". */
  whyUnplayable?(sheet: Sheet): string | undefined;
  /** In a run of one sheet: whether that sheet is done, where the run goes on after it, as to a boss. */
  isCleared?(state: T['state']): boolean;
}
