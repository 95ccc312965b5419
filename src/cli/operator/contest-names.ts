// A contest's title and id. The id may be typed from a blackboard, so it is short and made of the title.
import { InvalidArgumentError } from 'commander';

const MAX_ID_LENGTH = 32;
/** Leaves room for a number. */
const MAX_STEM_LENGTH = 24;
const MAX_TITLE_LENGTH = 40;
const ID = /^[a-z0-9]+(-[a-z0-9]+)*$/;

export function contestId(text: string): string {
  if (ID.test(text) && text.length <= MAX_ID_LENGTH) return text;
  throw new InvalidArgumentError(
    `Expected up to ${MAX_ID_LENGTH} lower-case letters, digits and hyphens, such as friday-cup.`,
  );
}

export function contestTitle(text: string): string {
  const title = text.normalize('NFC').trim();
  const isPlain = !/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u.test(title);
  if (isPlain && title !== '' && [...title].length <= MAX_TITLE_LENGTH) return title;
  throw new InvalidArgumentError(`Expected one line of 1 to ${MAX_TITLE_LENGTH} characters.`);
}

/** "Café Cup" gives cafe-cup, cafe-cup-2 and so on. A title in another script gives the game's id. */
export function* idsFor(title: string, gameId: string): Generator<string> {
  const letters = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  const words = letters.match(/[a-z0-9]+/g) ?? [gameId];
  const stem = words.join('-').slice(0, MAX_STEM_LENGTH).replace(/-$/, '');
  yield stem;
  for (let copy = 2; ; copy++) yield `${stem}-${copy}`;
}
