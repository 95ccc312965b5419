import { clamp, lerp } from '../../../../engine/geometry.ts';
import { type Terrain, TILE } from '../../rules/terrain/terrain.ts';

/** A value for each tile, which flows smoothly from the middle of one tile to the next. */
export class Field {
  private readonly values: Float32Array;
  /** A spare column and row spare `at` from checking its neighbours. */
  private readonly stride: number;

  constructor(
    private readonly terrain: Terrain,
    valueOfTile: (column: number, row: number) => number,
  ) {
    const { columns, rows } = terrain;
    this.stride = columns + 1;
    this.values = new Float32Array(this.stride * (rows + 1));
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++)
        this.values[row * this.stride + column] = valueOfTile(column, row);
    }
  }

  /** For a place in pixels. The map's edge goes on for ever. */
  at(x: number, y: number): number {
    const { values, stride, terrain } = this;
    const across = clamp((x + 0.5) / TILE - 0.5, 0, terrain.columns - 1);
    const down = clamp((y + 0.5) / TILE - 0.5, 0, terrain.rows - 1);
    const column = across | 0;
    const row = down | 0;
    const index = row * stride + column;
    return lerp(
      lerp(values[index] ?? 0, values[index + 1] ?? 0, across - column),
      lerp(values[index + stride] ?? 0, values[index + stride + 1] ?? 0, across - column),
      down - row,
    );
  }

  /** Each tile as the mean of the nine around it. */
  blurred(): Field {
    const { values, stride, terrain } = this;
    const ofTile = (column: number, row: number): number =>
      values[clamp(row, 0, terrain.rows - 1) * stride + clamp(column, 0, terrain.columns - 1)] ?? 0;
    const ofRow = (column: number, row: number): number =>
      ofTile(column - 1, row) + ofTile(column, row) + ofTile(column + 1, row);
    return new Field(
      terrain,
      (column, row) => (ofRow(column, row - 1) + ofRow(column, row) + ofRow(column, row + 1)) / 9,
    );
  }
}
