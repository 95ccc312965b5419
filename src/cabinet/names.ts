export const MAX_NAME_LENGTH = 24;
/** Stands on a score until its player gives a name. */
export const NAMELESS = 'Player';

/** A name as far as it has been typed: within the limit, with no control or formatting characters. */
export function typedName(text: string): string {
  const printable = text.normalize('NFC').replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '');
  return [...printable].slice(0, MAX_NAME_LENGTH).join('');
}

export function cleanName(text: string): string {
  return typedName(text).replace(/\s+/g, ' ').trim();
}

/** The id of the field in which a player's name is typed. */
export const NAME_FIELD = 'name';
