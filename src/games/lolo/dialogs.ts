import type { Attendant } from '../../cartridge/cartridge.ts';
import type { Dialog } from '../../cartridge/dialog.ts';

export const ILLEGAL_JOIN = 'illegal-join';

export function illegalJoinDialog(reason: string, attendant: Attendant, close: () => void): Dialog {
  return {
    id: ILLEGAL_JOIN,
    title: 'No join there',
    size: 'small',
    blocks: [
      { kind: 'text', text: reason },
      {
        kind: 'toggle',
        id: 'silence',
        label: "Don't show again",
        isOn: attendant.isSilenced(ILLEGAL_JOIN),
        set: (isOn) => attendant.setSilenced(ILLEGAL_JOIN, isOn),
      },
    ],
    buttons: [{ kind: 'button', id: 'ok', label: 'OK', isPrimary: true, press: close }],
    focus: 'ok',
    close,
  };
}

export function stuckDialog(lightning: number, arm: () => void, finish: () => void): Dialog {
  return {
    id: 'stuck',
    title: 'No joins left',
    size: 'small',
    blocks: [
      {
        kind: 'text',
        text: `You have ${lightning} lightning. Strike a tile to go on, or finish here.`,
      },
    ],
    buttons: [
      { kind: 'button', id: 'arm', label: 'Use lightning', icon: 'bolt', isPrimary: true, press: arm },
      { kind: 'button', id: 'finish', label: 'Finish', press: finish },
    ],
    close: arm,
  };
}
