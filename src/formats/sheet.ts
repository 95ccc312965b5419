// Between a file's text and the grid and fields that the level editor holds.
type Values = Readonly<Record<string, unknown>>;

export function cellsOf(rows: readonly string[]): string[][] {
  return rows.map((row) => [...row]);
}

/** A stored draft may lack a field, or hold one of another kind. */
export function textIn(values: Values, id: string, otherwise = ''): string {
  const value = values[id];
  return typeof value === 'string' ? value : otherwise;
}

export function numberIn(values: Values, id: string, otherwise: number): number {
  const value = values[id];
  return typeof value === 'number' ? value : otherwise;
}

interface Spot {
  readonly sheet: number;
  readonly cell?: { readonly x: number; readonly y: number };
}

interface DrawnRow {
  readonly y: number;
  /** The column at which each cell is written, counted from 1; and last, the one after the row. */
  readonly edges: readonly number[];
}

/** A file as it is being written, which remembers the cell behind each place. */
export class Manuscript {
  private readonly lines: { text: string; sheet: number; row?: DrawnRow }[] = [];

  get text(): string {
    return this.lines.map(({ text }) => `${text}\n`).join('');
  }

  addLines(sheet: number, ...texts: readonly string[]): void {
    for (const text of texts) this.lines.push({ text, sheet });
  }

  addRow(sheet: number, y: number, cells: readonly string[], { before = '', after = '' } = {}): void {
    let column = before.length + 1;
    const edges = [column];
    for (const cell of cells) {
      column += cell.length;
      edges.push(column);
    }
    this.lines.push({ text: before + cells.join('') + after, sheet, row: { y, edges } });
  }

  spotAt(line: number, column: number | undefined): Spot | undefined {
    const written = this.lines[line - 1];
    if (!written) return undefined;
    const { sheet, row } = written;
    if (!row || column === undefined) return { sheet };
    const x = row.edges.findIndex((edge) => edge > column) - 1;
    return x < 0 ? { sheet } : { sheet, cell: { x, y: row.y } };
  }
}
