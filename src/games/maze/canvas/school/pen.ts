import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { Grid, Paints } from '../../../../draw/letter-grid.ts';
import { chance, pickBy } from '../../../../draw/noise.ts';

/** Whatever takes rectangles in whole pixels of the art. */
export interface Paper {
  fill(x: number, y: number, width: number, height: number, colour: Colour, opacity: number): void;
}

export type Some<Item> = readonly [Item, ...Item[]];

const PALETTE: Paints = PIXEL;

/** Paints one thing, measured from its top left corner. Its luck is that of its place, so it never changes. */
export class Pen {
  constructor(
    private readonly paper: Paper,
    readonly x = 0,
    readonly y = 0,
  ) {}

  at(right: number, down: number): Pen {
    return new Pen(this.paper, this.x + right, this.y + down);
  }

  /** From 0 up to 1. */
  luck(salt = 0): number {
    return chance(this.x, this.y, salt);
  }

  /** A whole number below `count`. */
  roll(count: number, salt = 0): number {
    return Math.floor(this.luck(salt) * count);
  }

  pick<Item>(items: Some<Item>, salt = 0): Item {
    return pickBy(items, this.luck(salt));
  }

  rect(x: number, y: number, width: number, height: number, colour: Colour, opacity = 1): void {
    this.paper.fill(this.x + x, this.y + y, width, height, colour, opacity);
  }

  dot(x: number, y: number, colour: Colour, opacity = 1): void {
    this.rect(x, y, 1, 1, colour, opacity);
  }

  /** A rectangle with a rim of one pixel. */
  panel(x: number, y: number, width: number, height: number, rim: Colour, inside: Colour): void {
    this.rect(x, y, width, height, rim);
    this.rect(x + 1, y + 1, width - 2, height - 2, inside);
  }

  picture({ rows }: Grid, x: number, y: number, paints = PALETTE): void {
    rows.forEach((row, down) => {
      for (let right = 0; right < row.length; right++) {
        const colour = paints[row.charAt(right)];
        if (colour !== undefined) this.dot(x + right, y + down, colour);
      }
    });
  }

  /** A pen for each `step` pixels of a width. */
  along(width: number, step: number, paint: (pen: Pen) => void): void {
    for (let right = 0; right < width; right += step) paint(this.at(right, 0));
  }
}
