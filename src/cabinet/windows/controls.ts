import type { PadButton } from '../../cartridge/controls.ts';
import type { Choice, Dialog } from '../../cartridge/dialog.ts';
import type { Bindings } from '../bindings.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import type { Machine } from '../machine.ts';
import { keysPage, Listener, padPage } from './control-pages.ts';

interface Wording {
  readonly title: string;
  /** What the mouse does. */
  readonly pointerHelp?: string;
  /** The pad's buttons that have a fixed use on that screen. */
  readonly reserved?: readonly PadButton[];
}

const DEVICES = [
  { id: 'keyboard', label: 'Keyboard' },
  { id: 'gamepad', label: 'Gamepad' },
];

export function controlsWindow(flow: Flow, { bindings, cartridge }: Machine): Window {
  const { menu, pointerHelp } = cartridge;
  return bindingsWindow(flow, bindings, { title: menu?.controls ?? 'Controls', pointerHelp }, 'controls');
}

/** It opens on the device in hand. */
export function bindingsWindow(flow: Flow, bindings: Bindings, wording: Wording, address?: string): Window {
  const listener = new Listener();
  let device = flow.padInHand ? 'gamepad' : 'keyboard';

  function tabs(): Choice {
    const choose = (id: string): void => {
      listener.stop();
      device = id;
    };
    return {
      kind: 'choice',
      shape: 'tabs',
      id: 'device',
      label: 'Device',
      options: DEVICES,
      chosen: device,
      choose,
    };
  }

  function describe(): Dialog {
    const offered = bindings.actions.filter((action) => !action.stops || flow.isLatching);
    const sheet = { flow, bindings, offered, listener };
    const page =
      device === 'gamepad' ? padPage(sheet, wording.reserved) : keysPage(sheet, wording.pointerHelp);
    return {
      id: 'controls',
      title: wording.title,
      size: 'large',
      header: flow.host.hasPads ? tabs() : undefined,
      blocks: page.blocks,
      buttons: [button('Close', flow.close, { isPrimary: true }), page.reset],
      focus: page.blocks.find((block) => block.kind === 'keys')?.keys[0]?.id,
      close: flow.close,
    };
  }

  return {
    address,
    get captureKey(): Window['captureKey'] {
      return listener.waiting && ((key) => listener.stop()?.takeKey?.(key));
    },
    takePad(input): boolean {
      const waiting = listener.stop();
      waiting?.takePad?.(input);
      return waiting !== undefined;
    },
    describe,
  };
}
