// Keys are bound by position and labelled by layout: the key at KeyW reads Z on a French keyboard.

declare global {
  interface Navigator {
    /** Only in Chromium, and only on a secure page. */
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  }
}

const labels = new Map<string, string>();

/** The digit row is known by its digits everywhere, even where they take Shift. */
function learn(code: string, character: string): void {
  if (!/^\S$/u.test(character) || /^(Digit|Numpad)/.test(code)) return;
  const capital = character.toUpperCase();
  // The capital of ß is two letters.
  labels.set(code, capital.length === character.length ? capital : character);
}

export async function readLayout(): Promise<void> {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  for (const [code, character] of layout ?? []) learn(code, character);
}

/** Where the browser will not tell the layout, each key gives itself away when it is pressed. */
export function learnFromKey({ code, key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): void {
  if (!shiftKey && !ctrlKey && !metaKey) learn(code, key);
}

/** With Ctrl a letter is itself wherever it lies: by position, undo on AZERTY would be Ctrl+W, which closes the tab. */
export function keyOf({ code, key, ctrlKey, metaKey }: KeyboardEvent): string {
  if (!ctrlKey && !metaKey) return code;
  return /^[a-z]$/i.test(key) ? `Ctrl+Key${key.toUpperCase()}` : `Ctrl+${code}`;
}

export function layoutLabel(code: string): string | undefined {
  return labels.get(code);
}
