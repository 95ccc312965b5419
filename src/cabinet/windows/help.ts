import type { Text } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import { deviceOf } from '../device.ts';
import type { Flow, Window } from '../flow.ts';
import type { Machine } from '../machine.ts';

const LATCHING = 'This terminal does not say when a key is let go: a tap keeps you moving until Stop';

export function helpWindow(flow: Flow, machine: Machine): Window {
  const { help, actions, touch } = machine.cartridge;
  const { legends } = help;
  const latches = flow.isLatching && actions.some(({ stops }) => stops);
  const stoppable = actions.flatMap(({ stops = [] }) => stops);
  const firingLatches = actions.some(({ latch }) => latch !== undefined && !stoppable.includes(latch));
  const aim = latches
    ? [...help.aim, `${LATCHING}${firingLatches ? ', and keeps you firing' : ''}.`]
    : help.aim;
  const paragraphs = deviceOf(flow) === 'touch' ? [...aim, touch.help] : aim;
  return {
    address: 'help',
    describe: () => ({
      id: 'help',
      title: 'How to Play',
      size: 'large',
      blocks: [...paragraphs.map((text): Text => ({ kind: 'text', text })), ...legends],
      buttons: [button('Close', flow.close, { isPrimary: true })],
      close: flow.close,
    }),
  };
}
