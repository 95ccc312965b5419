// What the arcade offers to players who need it otherwise, and its passing messages at their own pace.
import type { Text } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';

const FEATURES = {
  Moving:
    'Controls changes the keys and buttons. Game speed slows any game that does not wait for you. ' +
    'In the browser, Sensitivity sets how much a small tilt of a stick or a short slide of a finger does.',
  Seeing:
    'Things differ by shape as well as colour, and How to Play shows each one. Reduced motion stops shake, ' +
    'flashes and fades. Moving previews stops the games that play themselves.',
  Hearing: 'Whatever a sound tells you is shown too, so every game can be played in silence.',
  Reading: 'Windows wait for you. Messages has the last few that passed by on their own.',
};

function readingWindow(flow: Flow, title: string, blocks: () => readonly Text[]): Window {
  const buttons = [button('Close', flow.close, { isPrimary: true })];
  return {
    describe: () => ({ id: title, title, size: 'large', blocks: blocks(), buttons, close: flow.close }),
  };
}

export function accessibilityWindow(flow: Flow): Window {
  return readingWindow(flow, 'Accessibility', () =>
    Object.entries(FEATURES).flatMap(([heading, text]): Text[] => [
      { kind: 'text', text: heading, tone: 'heading' },
      { kind: 'text', text },
    ]),
  );
}

export function messagesWindow(flow: Flow): Window {
  return readingWindow(flow, 'Messages', () => {
    const { recent } = flow.notices;
    if (recent.length === 0) return [{ kind: 'text', text: 'There have been none yet.', tone: 'muted' }];
    return recent.map(({ text }) => ({ kind: 'text', text }));
  });
}
