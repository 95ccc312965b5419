/** A word is a slip of the keys for another if no more than this share of it differs. */
const MOST_DIFFERENCE = 0.4;

/** The known word that was most likely meant, if any is close. Case and punctuation do not count. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = bare(word);
  let best: string | undefined;
  let leastDifference = MOST_DIFFERENCE;
  for (const candidate of known) {
    const difference = differenceOf(typed, bare(candidate));
    if (difference > leastDifference) continue;
    best = candidate;
    leastDifference = difference;
  }
  // A part of one word points to that word. A part of several points to none.
  const wholes = known.filter((candidate) => candidate.split(/[_-]/).includes(typed));
  return best ?? (wholes.length === 1 ? wholes[0] : undefined);
}

/** A word without its case and punctuation. */
export function bare(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

/** From 0 for the same word to 1 for nothing in common. */
function differenceOf(first: string, second: string): number {
  const longer = Math.max(first.length, second.length);
  const isFarLonger = Math.abs(first.length - second.length) >= longer * MOST_DIFFERENCE;
  return isFarLonger ? 1 : editsBetween(first, second) / longer;
}

/** Levenshtein's distance, a row at a time. */
function editsBetween(first: string, second: string): number {
  let above = Array.from({ length: second.length }, (_, index) => index + 1);
  let edits = second.length;
  for (let row = 0; row < first.length; row++) {
    let diagonal = row;
    edits = row + 1;
    above = above.map((up, column) => {
      edits = Math.min(up + 1, edits + 1, diagonal + (first[row] === second[column] ? 0 : 1));
      diagonal = up;
      return edits;
    });
  }
  return edits;
}
