// What a player is asked before a run can go to a server.
import { button } from '../button.ts';
import type { Window } from '../flow.ts';
import { playerWindow } from '../windows/player.ts';
import type { League } from './league.ts';
import { recoveryWindow } from './recovery.ts';

export function consentWindow({ flow, api, membership }: League, onAgreed: () => void): Window {
  const answer = (isSending: boolean) => (): void => {
    membership.update(() => ({ isSending }));
    flow.close();
    if (isSending) onAgreed();
  };
  const text = `${api.server} keeps shared boards. Send it this run, and your later ones? Everyone there will see your name, and can watch your runs.`;
  return {
    describe: () => ({
      id: 'consent',
      title: 'Share your scores?',
      size: 'small',
      blocks: [
        { kind: 'text', text },
        { kind: 'text', text: 'Settings can change this at any time.', tone: 'muted' },
      ],
      buttons: [
        button('Send', answer(true), { isPrimary: true, key: 'KeyY' }),
        button('Never', answer(false)),
        button('Not now', flow.close),
      ],
      // A second Enter, meant for the name, must not agree.
      focus: 'Not now',
      close: flow.close,
    }),
  };
}

export function nameTakenWindow(league: League, name: string): Window {
  const { flow, outbox } = league;
  const instead = (window: () => Window) => (): void => {
    flow.close();
    flow.open(window());
  };
  const resend = (other: string): void => flow.attempt(() => outbox.release(name, other));
  const rename = instead(() =>
    playerWindow(
      flow,
      [{ kind: 'text', text: `Your runs as ${name} will be sent under the new name.` }],
      resend,
    ),
  );
  const text = `If you are ${name} from another computer, your recovery code is in its Settings. The run waits here meanwhile.`;
  return {
    describe: () => ({
      id: 'name taken',
      title: 'That name is taken',
      size: 'small',
      blocks: [
        { kind: 'text', text: `Another player is ${name} on this server.`, tone: 'warning' },
        { kind: 'text', text },
      ],
      buttons: [
        button('Other Name', rename, { isPrimary: true }),
        button(
          'Enter Code',
          instead(() => recoveryWindow(league)),
        ),
        button('Later', flow.close),
      ],
      close: flow.close,
    }),
  };
}
