// Changing bindings. Whatever had the key or the button gets the replaced one in exchange, so none does two things.
import type { Action, PadButton } from '../cartridge/controls.ts';
import type { Bindings } from './bindings.ts';

const NO_BUTTON = '';

export function rebindKey(bindings: Bindings, action: Action, position: number, key: string): void {
  const replaced = bindings.keysOf(action).slice(position, position + 1);
  const exchange = (owner: Action): string[] =>
    bindings.keysOf(owner).flatMap((owned) => (owned === key ? replaced : [owned]));
  const owner = bindings.actionOfKey(key);
  const changes = owner ? { [owner.id]: exchange(owner) } : {};
  changes[action.id] = exchange(action).toSpliced(position, 1, key);
  const { settings, scheme } = bindings;
  settings.update(({ keys }) => ({ keys: { ...keys, [scheme]: { ...keys[scheme], ...changes } } }));
}

/** Each player's pad is bound apart, unless an action that is on both is concerned. */
export function rebindButton(bindings: Bindings, action: Action, button: PadButton): void {
  const replaced = bindings.padOf(action);
  const owners = bindings.actions.filter((other) => bindings.padOf(other) === button);
  const isOnBoth = [action, ...owners].some(({ player }) => player === undefined);
  const changes: Record<string, string> = {};
  for (const other of bindings.actions.filter(({ player }) => isOnBoth || player === action.player)) {
    if (owners.includes(other)) changes[other.id] = replaced ?? NO_BUTTON;
    else if (replaced && bindings.padOf(other) === replaced) changes[other.id] = button;
  }
  changes[action.id] = button;
  const { settings, scheme } = bindings;
  settings.update(({ buttons }) => ({
    buttons: { ...buttons, [scheme]: { ...buttons[scheme], ...changes } },
  }));
}

export function resetKeys({ settings, scheme }: Bindings): void {
  settings.update(({ keys }) => ({ keys: { ...keys, [scheme]: {} } }));
}

export function resetButtons({ settings, scheme }: Bindings): void {
  settings.update(({ buttons }) => ({ buttons: { ...buttons, [scheme]: {} }, swapSticks: false }));
}
