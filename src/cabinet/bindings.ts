import type { Action, PadButton } from '../cartridge/controls.ts';
import { PAD_BUTTONS } from './pads/buttons.ts';
import type { SettingsStore } from './settings.ts';

export const KEYS_PER_ACTION = 2;

/** What every game can do. Esc also pauses, and cannot be rebound, so there is always a way out. */
export const PAUSE: Action = { id: 'pause', label: 'Pause', keys: ['KeyP'], pad: 'start', hint: 'Pause' };
export const MUTE: Action = { id: 'mute', label: 'Mute', keys: ['KeyM'] };
export const FILE_MENU: Action = { id: 'file-menu', label: 'File menu', keys: ['F10'], pad: 'select' };
export const NEW_GAME: Action = { id: 'new-game', label: 'New game', keys: ['KeyN', 'Ctrl+KeyN'] };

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
  const label = (code: string): string =>
    layout(code) ?? KEY_LABELS[code] ?? code.replace(/^(Key|Digit|Arrow)/, '').replace(/^Numpad/, 'Num ');
  return key.split('+').map(label).join('+');
}

/** Which key does what in one game. */
export class Bindings {
  readonly actions: readonly Action[];

  constructor(
    private readonly settings: SettingsStore,
    private readonly gameId: string,
    gameActions: readonly Action[],
  ) {
    this.actions = [...gameActions, PAUSE, NEW_GAME, FILE_MENU, MUTE];
  }

  keysOf(action: Action): readonly string[] {
    return this.settings.current.keys[this.gameId]?.[action.id] ?? action.keys;
  }

  padOf(action: Action): PadButton | undefined {
    const name = this.settings.current.buttons[this.gameId]?.[action.id] ?? action.pad;
    return PAD_BUTTONS.find((button) => button === name);
  }

  /** Its key within a menu, where only letters and digits are free: the others move the focus. */
  shortcutOf(action: Action): string | undefined {
    return this.keysOf(action).find((key) => /^(Key|Digit)/.test(key));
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

  /** A pad that has no seat of its own plays as the first. */
  actionOfPad(button: PadButton, player: number): Action | undefined {
    const bound = this.actions.filter((action) => action.pad === button);
    return bound.find((action) => action.player === player) ?? bound[0];
  }

  /** An action that had the key gets the replaced one in exchange, so that no key does two things. */
  rebind(action: Action, position: number, key: string): void {
    const keys = this.keysOf(action);
    const replaced = keys.slice(position, position + 1);
    const exchange = (owner: Action): string[] =>
      this.keysOf(owner).flatMap((owned) => (owned === key ? replaced : [owned]));
    const owner = this.actionOfKey(key);
    const changes = owner ? { [owner.id]: exchange(owner) } : {};
    changes[action.id] = exchange(action).toSpliced(position, 1, key);
    this.store((stored) => ({ ...stored, ...changes }));
  }

  reset(): void {
    this.store(() => ({}));
  }

  private store(change: (stored: Record<string, string[]>) => Record<string, string[]>): void {
    this.settings.update(({ keys }) => ({
      keys: { ...keys, [this.gameId]: change(keys[this.gameId] ?? {}) },
    }));
  }
}
