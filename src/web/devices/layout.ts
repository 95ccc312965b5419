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
  if (/^\S$/u.test(character) && !/^(Digit|Numpad)/.test(code)) labels.set(code, character.toUpperCase());
}

export async function readLayout(): Promise<void> {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  for (const [code, character] of layout ?? []) learn(code, character);
}

/** Where the browser will not tell the layout, each key gives itself away when it is pressed. */
export function learnFromKey({ code, key, shiftKey, altKey }: KeyboardEvent): void {
  if (!shiftKey && !altKey) learn(code, key);
}

export function layoutLabel(code: string): string | undefined {
  return labels.get(code);
}
