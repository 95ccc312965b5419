import type { Cabinet } from '../../cabinet/cabinet.ts';
import { type Direction, moveFocus, wrapFocus } from './focus.ts';
import { learnFromKey } from './layout.ts';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
const PRESSING_KEYS = ['Enter', 'NumpadEnter', 'Space'];
/** All that a text field gives up: anything else is typing, and no shortcut. */
const KEYS_LEAVING_A_FIELD = ['Escape', 'Tab', 'ArrowUp', 'ArrowDown'];

export function listenToKeyboard(cabinet: Cabinet): void {
  const taken = new Set<string>();

  window.addEventListener('keydown', (event) => {
    if (event.isComposing || event.altKey || /^$|^(Control|Meta|Alt)/.test(event.code)) return;
    learnFromKey(event);
    // A key that has been down since the game had it must not type into a field that has appeared.
    const isStale = event.repeat && taken.has(event.code) && isTextField(event.target);
    if (!isStale && !take(cabinet, event)) return;
    event.preventDefault();
    taken.add(event.code);
    // A Mac reports no release of a key while Cmd is down.
    if (event.metaKey) cabinet.keyUp(event.code);
  });

  window.addEventListener('keyup', (event) => {
    cabinet.keyUp(event.code);
    // Firefox clicks the focused button on the release of Space, even where its press was taken.
    if (taken.delete(event.code)) event.preventDefault();
  });
}

function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && target.type === 'text';
}

/** Returns false for a key that the browser should have. */
function take(cabinet: Cabinet, event: KeyboardEvent): boolean {
  const { code, target, repeat } = event;
  const key = event.ctrlKey || event.metaKey ? `Ctrl+${code}` : code;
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
