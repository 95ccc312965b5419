// The Controls window's page for each device.
import type { Action, PadButton } from '../../cartridge/controls.ts';
import type { Block, Button, KeyRow, Text, Toggle } from '../../cartridge/dialog.ts';
import { type Bindings, KEYS_PER_ACTION } from '../bindings.ts';
import { button } from '../button.ts';
import type { Flow } from '../flow.ts';
import { PAD_BUTTONS, type PadInput } from '../pads/buttons.ts';
import { labelButton } from '../pads/labels.ts';
import { rebindButton, rebindKey, resetButtons, resetKeys } from '../rebinding.ts';
import { keyboardPicture } from './keyboard-picture.ts';

/** Esc backs out and Tab moves the focus, whatever else is bound. A Mac reports no release of Caps Lock. */
const RESERVED_KEYS = ['Escape', 'Tab', 'CapsLock'];
const UNBOUND = '-';

/** A binding that is being changed. A press on the other device calls it off. */
interface Wait {
  readonly id: string;
  readonly question: string;
  takeKey?(key: string): void;
  takePad?(input: PadInput): void;
}

export class Listener {
  waiting: Wait | undefined;

  /** Returns what was waited for. */
  stop(): Wait | undefined {
    const { waiting } = this;
    this.waiting = undefined;
    return waiting;
  }

  buttonFor(wait: Wait, label: string): Button {
    const isOn = this.waiting?.id === wait.id;
    const toggle = (): void => {
      this.waiting = isOn ? undefined : wait;
    };
    return button(isOn ? 'Press...' : label, toggle, { id: wait.id, isOn });
  }

  guidance(lack: string | undefined, advice: string): Text {
    if (this.waiting) return { kind: 'text', text: this.waiting.question, tone: 'good' };
    return { kind: 'text', text: lack ?? advice, tone: lack ? 'warning' : 'muted' };
  }
}

interface Sheet {
  readonly flow: Flow;
  readonly bindings: Bindings;
  readonly offered: readonly Action[];
  readonly listener: Listener;
}

interface Page {
  readonly blocks: readonly Block[];
  readonly reset: Button;
}

export function keysPage(
  { flow, bindings, offered, listener }: Sheet,
  pointerHelp: string | undefined,
): Page {
  function keyButton(action: Action, position: number): Button {
    const key = bindings.keysOf(action)[position];
    const takeKey = (pressed: string): void => {
      if (!RESERVED_KEYS.includes(pressed)) rebindKey(bindings, action, position, pressed);
    };
    const question = `Press a key for ${action.label}, or Esc.`;
    const wait = { id: `${action.id} key ${position + 1}`, question, takeKey };
    return listener.buttonFor(wait, key === undefined ? UNBOUND : flow.keyLabel(key));
  }

  function rowOf(action: Action): KeyRow {
    const keys = Array.from({ length: KEYS_PER_ACTION }, (_, position) => keyButton(action, position));
    return { kind: 'keys', label: action.label, keys };
  }

  const unbound = bindings.actions.find((action) => bindings.keysOf(action).length === 0);
  const pointer: Text[] = pointerHelp ? [{ kind: 'text', text: pointerHelp, tone: 'muted' }] : [];
  const advice = `Choose a key to change it. Esc always ${pointerHelp ? 'pauses' : 'leads out'}.`;
  return {
    blocks: [
      keyboardPicture(flow, bindings, offered),
      ...pointer,
      listener.guidance(unbound && `${unbound.label} has no key.`, advice),
      ...offered.map(rowOf),
    ],
    reset: button('Reset keys', () => resetKeys(bindings)),
  };
}

export function padPage(
  { flow, bindings, offered, listener }: Sheet,
  reserved: readonly PadButton[] = [],
): Page {
  const labelOf = flow.padInHand?.labelOf ?? labelButton;

  function rowOf(action: Action): KeyRow {
    const bound = bindings.padOf(action);
    const takePad = (input: PadInput): void => {
      const pressed = PAD_BUTTONS.find((known) => known === input);
      if (pressed && reserved.includes(pressed)) flow.notify(`${labelOf(pressed)} has a fixed use there.`);
      else if (pressed) rebindButton(bindings, action, pressed);
    };
    const question = `Press a button for ${action.label}, or move the stick to leave it.`;
    const wait = { id: `${action.id} button`, question, takePad };
    const keys = [listener.buttonFor(wait, bound ? labelOf(bound) : UNBOUND)];
    return { kind: 'keys', label: action.label, keys };
  }

  const swap: Toggle = {
    kind: 'toggle',
    id: 'swap-sticks',
    label: 'Swap the sticks',
    isOn: flow.settings.current.swapSticks,
    set: (swapSticks) => flow.settings.set({ swapSticks }),
  };
  const unbound = offered.find((action) => action.pad && !bindings.padOf(action));
  const advice = `Choose a button to change it. The ${swap.isOn ? 'right' : 'left'} stick always moves.`;
  return {
    blocks: [
      listener.guidance(unbound && `${unbound.label} has no button.`, advice),
      ...offered.map(rowOf),
      swap,
    ],
    reset: button('Reset buttons', () => resetButtons(bindings)),
  };
}
