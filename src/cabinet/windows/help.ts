import type { Text } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import type { Machine } from '../machine.ts';

export function helpWindow(flow: Flow, machine: Machine): Window {
  const { aim, legends } = machine.cartridge.help;
  return {
    address: 'help',
    describe: () => ({
      id: 'help',
      title: 'How to Play',
      size: 'large',
      blocks: [...aim.map((text): Text => ({ kind: 'text', text })), ...legends],
      buttons: [button('Close', flow.close, { isPrimary: true })],
      close: flow.close,
    }),
  };
}
