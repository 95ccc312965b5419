// What a player may be called, on this computer's boards and on a server's.

export const MAX_NAME_LENGTH = 24;

/** A name as far as it has been typed: within the limit, with no control or formatting characters. */
export function typedName(text: string): string {
  const printable = text.normalize('NFC').replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '');
  return [...printable].slice(0, MAX_NAME_LENGTH).join('');
}

/** A tab or a line break in a name from a file still parts its words. */
export function cleanName(text: string): string {
  const spaced = text.replace(/\p{White_Space}+/gu, ' ').trim();
  return typedName(spaced).replace(/ +/g, ' ').trim();
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Unicode's NFKC case folding, near enough: by way of capitals, "ẞ", "ß" and "ss" all meet. */
export function foldName(name: string): string {
  const visible = name.normalize('NFKC').replace(INVISIBLE, '');
  return visible.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

/** A server's words for it. They tell this refusal from the other that shares its status. */
export const NAME_TAKEN = 'that name belongs to another player';
