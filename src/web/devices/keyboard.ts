import type { Cabinet } from '../../cabinet/cabinet.ts';
import { type Direction, moveFocus, wrapFocus } from './focus.ts';
import { keyOf, learnFromKey, readLayout } from './layout.ts';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
const PRESSING_KEYS = ['Enter', 'NumpadEnter', 'Space'];
/** All that a text field gives up: anything else is typing, and no shortcut. */
const KEYS_LEAVING_A_FIELD = ['Escape', 'Tab', 'ArrowUp', 'ArrowDown'];
/** What `keyCode` is for a key that an input method has taken. */
const INPUT_METHOD = 229;
const META = /^(Meta|OS)/;
const NO_KEY_OF_ITS_OWN = /^$|^(Unidentified|Control|Alt|Meta|OS)/;

export function listenToKeyboard(cabinet: Cabinet): void {
  /** By position: the keys that are down and were taken, and what each was taken as. */
  const taken = new Map<string, string>();

  function releaseAll(): void {
    for (const key of taken.values()) cabinet.keyUp(key);
    taken.clear();
  }

  // Before any field hears it: the Enter that ends a composition must not also submit the name.
  window.addEventListener('keydown', (event) => isComposing(event) && event.stopPropagation(), true);

  window.addEventListener('keydown', (event) => {
    if (!isPlainKey(event)) return;
    learnFromKey(event);
    const key = keyOf(event);
    // A key that has been down since the game had it must not type into a field that has appeared.
    const isStale = event.repeat && taken.has(event.code) && isTextField(event.target);
    if (!isStale && !take(cabinet, key, event)) return;
    event.preventDefault();
    taken.set(event.code, key);
    // A Mac reports no release of a key while Cmd is down.
    if (event.metaKey) cabinet.keyUp(key);
  });

  window.addEventListener('keyup', (event) => {
    // That goes for keys that went down before Cmd too. One that is still held comes back as it repeats.
    if (META.test(event.code)) releaseAll();
    for (const key of [event.code, taken.get(event.code)]) if (key) cabinet.keyUp(key);
    // Firefox clicks the focused button on the release of Space, even where its press was taken.
    if (taken.delete(event.code)) event.preventDefault();
  });

  // The browser's own menu hears the releases, and the page keeps the focus meanwhile.
  window.addEventListener('contextmenu', (event) => event.defaultPrevented || releaseAll());
  window.addEventListener('blur', releaseAll);
  // No event tells of another layout.
  window.addEventListener('focus', () => readLayout());
}

/** Safari ends a composition before the key that ends it, and then only the old code tells. */
function isComposing(event: KeyboardEvent): boolean {
  return isTextField(event.target) && (event.isComposing || event.keyCode === INPUT_METHOD);
}

/** Autofill sends a `keydown` with no key, and AltGr sets `altKey` on some systems only. */
function isPlainKey(event: Event): boolean {
  if (!(event instanceof KeyboardEvent) || NO_KEY_OF_ITS_OWN.test(event.code)) return false;
  return !event.altKey && !event.getModifierState('AltGraph');
}

function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
}

/** Returns false for a key that the browser should have. */
function take(cabinet: Cabinet, key: string, event: KeyboardEvent): boolean {
  const { target, repeat } = event;
  if (cabinet.isCapturingKey) return cabinet.keyDown(key, repeat);

  if (isTextField(target) && !KEYS_LEAVING_A_FIELD.includes(key)) return false;
  // A list has a use for every letter and arrow.
  if (target instanceof HTMLSelectElement) return false;
  // A key still held from the game must not press whatever button appears under it.
  if (target instanceof HTMLButtonElement && PRESSING_KEYS.includes(key)) return repeat;
  if (cabinet.keyDown(key, repeat)) return true;

  const isOnField = target instanceof HTMLElement && target.dataset.field !== undefined;
  const direction = ARROWS[key];
  if (direction && !isOnField) moveFocus(direction);
  if (key === 'Tab' && cabinet.display().dialog) return wrapFocus(event.shiftKey);
  return direction !== undefined || (isOnField && key === 'Space');
}
