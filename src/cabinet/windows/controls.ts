import type { PadButton } from '../../cartridge/controls.ts';
import type { Choice, Dialog } from '../../cartridge/dialog.ts';
import type { Bindings } from '../bindings.ts';
import { button } from '../button.ts';
import { deviceOf } from '../device.ts';
import type { Flow, Window } from '../flow.ts';
import type { Machine } from '../machine.ts';
import { keysPage, Listener, padPage } from './control-pages.ts';

interface Wording {
  readonly title: string;
  /** What the mouse does. */
  readonly pointerHelp?: string;
  /** What fingers do, for a player who is using them. */
  readonly touchHelp?: string | undefined;
  /** The pad's buttons that have a fixed use on that screen. */
  readonly reserved?: readonly PadButton[];
}

const DEVICES = [
  { id: 'keyboard', label: 'Keyboard' },
  { id: 'gamepad', label: 'Gamepad' },
];
const TOUCH = { id: 'touch', label: 'Touch' };

export function controlsWindow(flow: Flow, { bindings, cartridge }: Machine): Window {
  const { menu, pointerHelp, touch } = cartridge;
  const touchHelp = deviceOf(flow) === 'touch' ? touch.help : undefined;
  const wording = { title: menu?.controls ?? 'Controls', pointerHelp, touchHelp };
  return bindingsWindow(flow, bindings, wording, 'controls');
}

/** It opens on the device in hand. */
export function bindingsWindow(flow: Flow, bindings: Bindings, wording: Wording, address?: string): Window {
  const listener = new Listener();
  let device = flow.padInHand ? 'gamepad' : 'keyboard';
  const { touchHelp } = wording;
  if (touchHelp) device = TOUCH.id;
  const options = [
    ...(touchHelp ? [TOUCH] : []),
    ...DEVICES.filter(({ id }) => id !== 'gamepad' || flow.host.hasPads),
  ];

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
      options,
      chosen: device,
      choose,
    };
  }

  function describe(): Dialog {
    const offered = bindings.actions.filter((action) => !action.stops || flow.isLatching);
    const sheet = { flow, bindings, offered, listener };
    const page =
      device === 'gamepad' ? padPage(sheet, wording.reserved) : keysPage(sheet, wording.pointerHelp);
    const close = button('Close', flow.close, { isPrimary: true });
    const isTouch = touchHelp !== undefined && device === TOUCH.id;
    return {
      id: 'controls',
      title: wording.title,
      size: 'large',
      header: options.length > 1 ? tabs() : undefined,
      blocks: isTouch ? [{ kind: 'text', text: touchHelp }] : page.blocks,
      buttons: isTouch ? [close] : [close, page.reset],
      focus: isTouch ? close.id : page.blocks.find((block) => block.kind === 'keys')?.keys[0]?.id,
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
