// What a player may be called, on this computer's boards and on a server's.

export const MAX_NAME_LENGTH = 24;

/** A name as far as it has been typed: within the limit, with no control or formatting characters. */
export function typedName(text: string): string {
  const printable = text.normalize('NFC').replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '');
  return [...printable].slice(0, MAX_NAME_LENGTH).join('');
}

export function cleanName(text: string): string {
  return typedName(text).replace(/\s+/g, ' ').trim();
}
