// Tells a maze by its look, so that a broken one still gets the maze's advice.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { LETTERS } from '../rules/plans/plan.ts';
import { PLAN_LETTERS } from '../rules/plans/validate.ts';
import { POSTS } from './contest.ts';
import { isBlank, linesIn, usualLength } from './lines.ts';
import { SETTING } from './sections.ts';

/** Enough for the largest floor of our own format, whose start may be in its last row. */
const SAMPLE_LENGTH = 140_000;
const LEAST_LETTER_SHARE = 0.6;
const LEAST_WALL_SHARE = 0.15;
const LEAST_ROWS = 3;
const OWN_SETTING = /^[ \t]*(look|dark)[ \t]*:/im;
/** Of what has a maze's marks but not all of its letters: above a brick layout's share of dots. */
const MARKED_LIKENESS = 0.95;

function sampleOf({ name, text }: SourceFile): SourceFile {
  return { name, text: text.slice(0, SAMPLE_LENGTH) };
}

export function isContest(file: SourceFile): boolean {
  return linesIn(sampleOf(file)).some(({ text }) => POSTS.test(text));
}

/** From 0 to 1. */
export function likeness(file: SourceFile): number {
  if (isContest(file)) return 1;
  const sample = sampleOf(file);
  const rows = linesIn(sample)
    .filter((line) => !isBlank(line) && !SETTING.test(line.text))
    .map(({ text }) => text.trim());
  const marks = [...rows.join('').replace(/[\s,;]/g, '')];
  const shareOf = (letters: string): number =>
    marks.filter((mark) => letters.includes(mark)).length / Math.max(1, marks.length);

  const share = shareOf(PLAN_LETTERS);
  const hasWalls = shareOf(LETTERS.wall) >= LEAST_WALL_SHARE;
  const hasEnd = shareOf(LETTERS.start + LETTERS.exit) > 0;
  const isWalled = share >= LEAST_LETTER_SHARE && hasWalls && (hasEnd || isFramed(rows));
  if (isWalled || OWN_SETTING.test(sample.text)) return Math.max(share, MARKED_LIKENESS);
  return isGridWithEnds(rows, share) ? Math.max(share, MARKED_LIKENESS) : 0;
}

/** A brick layout drawn with "#" by mistake has no wall all round. */
function isFramed(rows: readonly string[]): boolean {
  const framed = rows.filter((row) => row.startsWith(LETTERS.wall) && row.endsWith(LETTERS.wall));
  return rows.length >= LEAST_ROWS && framed.length === rows.length;
}

/** An open field, or a maze whose walls are drawn with some other character. */
function isGridWithEnds(rows: readonly string[], letterShare: number): boolean {
  const width = usualLength(rows);
  const isGrid =
    letterShare === 1 || (rows.length >= LEAST_ROWS && rows.every(({ length }) => length === width));
  return isGrid && [LETTERS.start, LETTERS.exit].every((end) => rows.some((row) => row.includes(end)));
}
