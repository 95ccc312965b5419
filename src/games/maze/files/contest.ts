// Micromouse contest mazes: lines of posts and lines of cells by turns, four characters to a cell.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { FileFault, quote, remark } from '../../../formats/fault.ts';
import { LETTERS } from '../rules/plans/plan.ts';
import { withEnds } from './contest-ends.ts';
import { checkSize, type Floor, nameOfFile } from './floor.ts';
import { isBlank, type Line, linesIn, marginOf, usualLength } from './lines.ts';

/** How a line of posts begins. */
export const POSTS = /^[ \t]*[o+](---| {3})[o+]/m;
/** How any line of the drawing begins, even a damaged one. */
const DRAWN = /^\s*(\||[o+](-| {2}))/;
const CHARACTERS_A_CELL = 4;
const TILES_A_CELL = 2;

/** What may be written at one place of the drawing, and the tile that each becomes. */
interface Part {
  readonly expected: string;
  readonly letters: ReadonlyMap<string, string>;
}

function part(expected: string, letters: Record<string, string>): Part {
  return { expected, letters: new Map(Object.entries(letters)) };
}

const { wall, corridor, start, exit } = LETTERS;
const POST = part('a post, "o" or "+"', { o: wall, '+': wall });
const WALL_ACROSS = part('a wall, "---", or three spaces', { '---': wall, '   ': corridor });
const WALL_DOWN = part('a wall, "|", or a space', { '|': wall, ' ': corridor });
const CELL = part('a cell: three spaces, " S " or " G "', { '   ': corridor, ' s ': start, ' g ': exit });

export function readContest(file: SourceFile): Floor {
  const written = linesIn(file).filter((line) => !isBlank(line));
  const isDrawn = ({ text }: Line): boolean => DRAWN.test(text);
  const first = written.findIndex(isDrawn);
  const last = written.findLastIndex(isDrawn);
  const drawn = written.slice(first, last + 1);
  const margin = marginOf(drawn);
  const lines = drawn.map(({ number, text }) => ({ number, text: text.slice(margin).trimEnd() }));
  const firstLine = lines[0]?.number ?? 1;

  const length = usualLength(lines.map(({ text }) => text).filter((text) => POSTS.test(text)));
  const width = Math.ceil((length - 1) / CHARACTERS_A_CELL);
  const height = Math.floor(lines.length / TILES_A_CELL);
  checkSize(file, width, height, firstLine);
  const rows = lines.map((line, row) => tilesOf(file, line, margin, width, row % TILES_A_CELL === 0));
  if (height === 0 || lines.length % TILES_A_CELL === 0) {
    const problem = 'the maze is cut short: it must end with a line of cells and then a line of posts';
    throw new FileFault(file.name, problem, { line: lines.at(-1)?.number ?? firstLine });
  }

  const ends = withEnds(file, { name: nameOfFile(file), look: 'halls', isDark: false, rows: closed(rows) });
  const note = written.find((_, index) => index < first || index > last);
  const skipped = note ? [remark(file.name, 'text outside the maze is skipped', { line: note.number })] : [];
  return {
    plan: ends.plan,
    drawn: ends.plan.rows,
    width,
    height,
    tilesAStep: TILES_A_CELL,
    firstLine,
    warnings: [...skipped, ...ends.warnings],
    placeOf: (column, row) => ({
      line: lines[row]?.number ?? firstLine,
      column: margin + (column * CHARACTERS_A_CELL) / TILES_A_CELL + 1,
    }),
  };
}

/** A short line is filled with spaces, which editors strip where the last wall is missing. */
function tilesOf(file: SourceFile, line: Line, margin: number, width: number, isOfPosts: boolean): string {
  const length = width * CHARACTERS_A_CELL + 1;
  const fault = (problem: string, index: number): FileFault =>
    new FileFault(file.name, problem, { line: line.number, column: margin + index + 1 });
  const ragged = `expected ${length} characters, as in the other lines, found ${line.text.length}`;
  const read = ({ expected, letters }: Part, index: number, size: number): string => {
    const text = line.text.slice(index, index + size).padEnd(size);
    const letter = letters.get(text.toLowerCase());
    if (letter !== undefined) return letter;
    const found = `expected ${expected}, found ${quote(text)}`;
    if (index + size > line.text.length) throw fault(ragged, line.text.length);
    throw fault(
      line.text.length === length
        ? found
        : `${found}; the line has ${line.text.length} characters, not ${length}`,
      index,
    );
  };

  const [edge, middle] = isOfPosts ? [POST, WALL_ACROSS] : [WALL_DOWN, CELL];
  let tiles = read(edge, 0, 1);
  for (let index = 1; index < length; index += CHARACTERS_A_CELL) {
    tiles += read(middle, index, CHARACTERS_A_CELL - 1) + read(edge, index + CHARACTERS_A_CELL - 1, 1);
  }
  if (line.text.length > length) throw fault(ragged, length);
  return tiles;
}

/** A gap in the outer wall leads to no cell. */
function closed(rows: readonly string[]): string[] {
  return rows.map((row, index) =>
    index === 0 || index === rows.length - 1 ? wall.repeat(row.length) : wall + row.slice(1, -1) + wall,
  );
}
