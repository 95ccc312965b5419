// A player's secret key, and the recovery code that is the same key written for a person.

/** Crockford's base 32, which leaves out the letters that are taken for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const KEY_LENGTH = 32;

/** `getRandomValues`, unlike the rest of `crypto`, works on a page over plain HTTP. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_LENGTH));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

export function recoveryCodeOf(key: string): string {
  return key.replace(/(.{4})(?=.)/g, '$1-');
}

/** Forgives case, spacing, and O, I or L for a digit. */
export function keyIn(code: string): string | undefined {
  const key = code.toUpperCase().replace(/[\s-]/g, '').replaceAll('O', '0').replace(/[IL]/g, '1');
  return key.length === KEY_LENGTH && [...key].every((char) => ALPHABET.includes(char)) ? key : undefined;
}
