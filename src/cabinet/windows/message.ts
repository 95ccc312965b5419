import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';

export function messageWindow(flow: Flow, title: string, text: string, close = flow.close): Window {
  return {
    describe: () => ({
      id: 'message',
      title,
      size: 'small',
      blocks: [{ kind: 'text', text }],
      buttons: [button('OK', close, { isPrimary: true })],
      close,
    }),
  };
}

export function questionWindow(
  flow: Flow,
  title: string,
  text: string,
  answer: string,
  agree: () => void,
): Window {
  return {
    describe: () => ({
      id: 'question',
      title,
      size: 'small',
      blocks: [{ kind: 'text', text }],
      buttons: [button(answer, agree, { key: 'KeyY' }), button('Cancel', flow.close, { isPrimary: true })],
      // Space and Enter are also keys of play, and may be on their way down already.
      focus: 'Cancel',
      close: flow.close,
    }),
  };
}
