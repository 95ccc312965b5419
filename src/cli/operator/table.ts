const GAP = '  ';
const NUMBER = /^-?[\d.]+$/;

/** Columns of numbers line up on the right. Free text goes last, where wide characters push nothing aside. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const padders = headings.slice(0, -1).map((heading, column) => {
    const cells = rows.map((row) => row[column] ?? '');
    const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), heading.length);
    const isNumeric = cells.every((cell) => NUMBER.test(cell));
    return (cell: string): string => (isNumeric ? cell.padStart(width) : cell.padEnd(width));
  });
  return [headings, ...rows]
    .map((row) => row.map((cell, column) => padders[column]?.(cell) ?? cell).join(GAP))
    .join('\n');
}
