import type { Action, PadButton } from '../cartridge/controls.ts';
import { PAD_BUTTONS } from './pads/buttons.ts';
import type { SettingsStore } from './settings.ts';

export const KEYS_PER_ACTION = 2;

/** What every game can do. Esc also pauses, and cannot be rebound, so there is always a way out. */
export const PAUSE: Action = { id: 'pause', label: 'Pause', keys: ['KeyP'], pad: 'start', hint: 'Pause' };
export const MUTE: Action = { id: 'mute', label: 'Mute', keys: ['KeyM'] };
export const FILE_MENU: Action = { id: 'file-menu', label: 'File menu', keys: ['F10'], pad: 'select' };
export const NEW_GAME: Action = { id: 'new-game', label: 'New game', keys: ['KeyN', 'Ctrl+KeyN'] };
const CABINET_ACTIONS = [PAUSE, NEW_GAME, FILE_MENU, MUTE];

const KEY_LABELS: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** What is printed on a key: by the player's layout where the host knows it, and otherwise as on a US one. */
export function labelKey(key: string, layout: (code: string) => string | undefined): string {
  // A letter with Ctrl is bound by the letter, and not by its position.
  const isByPosition = !key.startsWith('Ctrl+Key');
  const label = (code: string): string =>
    (isByPosition ? layout(code) : undefined) ??
    KEY_LABELS[code] ??
    code.replace(/^(Key|Digit|Arrow)/, '').replace(/^Numpad/, 'Num ');
  return key.split('+').map(label).join('+');
}

/** Which key and which pad button does what. */
export class Bindings {
  readonly actions: readonly Action[];

  constructor(
    readonly settings: SettingsStore,
    /** What they are stored under: a game's id, or the name of a screen that all games share. */
    readonly scheme: string,
    own: readonly Action[],
    common = CABINET_ACTIONS,
  ) {
    this.actions = [...own, ...common];
  }

  keysOf(action: Action): readonly string[] {
    return this.settings.current.keys[this.scheme]?.[action.id] ?? action.keys;
  }

  padOf(action: Action): PadButton | undefined {
    const name = this.settings.current.buttons[this.scheme]?.[action.id] ?? action.pad;
    return PAD_BUTTONS.find((button) => button === name);
  }

  /** Its key within a menu, where only letters and digits are free: the others move the focus. */
  shortcutOf(action: Action): string | undefined {
    return this.keysOf(action).find((key) => /^(Key|Digit)/.test(key));
  }

  shortcutNamed(id: string): string | undefined {
    const action = this.actionNamed(id);
    return action && this.shortcutOf(action);
  }

  actionNamed(id: string): Action | undefined {
    return this.actions.find((action) => action.id === id);
  }

  firstKeyOf(id: string): string | undefined {
    const action = this.actionNamed(id);
    return action && this.keysOf(action)[0];
  }

  actionOfKey(key: string): Action | undefined {
    return this.actions.find((action) => this.keysOf(action).includes(key));
  }
}
