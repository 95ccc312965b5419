import type { Action } from '../../cartridge/controls.ts';
import type { Button, Dialog, KeyRow, Text } from '../../cartridge/dialog.ts';
import { KEYS_PER_ACTION } from '../bindings.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import type { Machine } from '../machine.ts';
import { keyboardPicture } from './keyboard-picture.ts';

/** Esc backs out and Tab moves the focus, whatever else is bound. */
const RESERVED_KEYS = ['Escape', 'Tab'];

export function controlsWindow(flow: Flow, { bindings, cartridge }: Machine): Window {
  let waiting: { readonly id: string; readonly action: Action } | undefined;
  const window: Window = { address: 'controls', describe };

  function stopWaiting(): void {
    waiting = undefined;
    window.captureKey = undefined;
  }

  function keyButton(action: Action, position: number): Button {
    const id = `${action.id} key ${position + 1}`;
    const key = bindings.keysOf(action)[position];
    const label = key === undefined ? '-' : flow.keyLabel(key);
    const listen = (): void => {
      waiting = { id, action };
      window.captureKey = (pressed): void => {
        stopWaiting();
        if (!RESERVED_KEYS.includes(pressed)) bindings.rebind(action, position, pressed);
      };
    };
    const isWaiting = waiting?.id === id;
    return button(isWaiting ? 'Press...' : label, isWaiting ? stopWaiting : listen, { id, isOn: isWaiting });
  }

  function keyRow(action: Action): KeyRow {
    const keys = Array.from({ length: KEYS_PER_ACTION }, (_, position) => keyButton(action, position));
    return { kind: 'keys', label: action.label, keys };
  }

  function guidance(): Text {
    if (waiting)
      return { kind: 'text', text: `Press a key for ${waiting.action.label}, or Esc.`, tone: 'good' };
    const unbound = bindings.actions.find((action) => bindings.keysOf(action).length === 0);
    if (unbound) return { kind: 'text', text: `${unbound.label} has no key.`, tone: 'warning' };
    return { kind: 'text', text: 'Choose a key to change it. Esc always pauses.', tone: 'muted' };
  }

  function describe(): Dialog {
    const offered = bindings.actions.filter((action) => !action.stops || flow.isLatching);
    return {
      id: 'controls',
      title: cartridge.menu?.controls ?? 'Controls',
      size: 'large',
      blocks: [
        keyboardPicture(flow, bindings, offered),
        { kind: 'text', text: cartridge.pointerHelp, tone: 'muted' },
        guidance(),
        ...offered.map(keyRow),
      ],
      buttons: [
        button('Close', flow.close, { isPrimary: true }),
        button('Reset keys', () => bindings.reset()),
      ],
      focus: offered[0] && keyButton(offered[0], 0).id,
      close: flow.close,
    };
  }
  return window;
}
