// A recovery code carries a player's name to another computer, or from one host to the other.
import type { Dialog } from '../../cartridge/dialog.ts';
import { Refusal, reasonOf } from '../../engine/refusal.ts';
import { button } from '../button.ts';
import type { Window } from '../flow.ts';
import { EntryLine } from './entry-line.ts';
import { keyIn, recoveryCodeOf } from './keys.ts';
import type { League } from './league.ts';

/** Room for a code with spaces all through it. */
const LONGEST_CODE = 80;

export function codeWindow({ flow }: League, name: string, key: string): Window {
  const code = recoveryCodeOf(key);
  const copy = (): void => flow.attempt(async () => flow.notify(await flow.host.copy(code)));
  return {
    describe: () => ({
      id: 'code',
      title: 'Recovery code',
      size: 'large',
      blocks: [
        {
          kind: 'text',
          text: `Enter this on another computer to play as ${name} there. Whoever has it can, so keep it to yourself.`,
        },
        {
          kind: 'field',
          id: 'code',
          label: 'Code',
          value: code,
          placeholder: '',
          maxLength: code.length,
          submit: copy,
        },
      ],
      buttons: [button('Close', flow.close, { isPrimary: true }), button('Copy', copy)],
      focus: 'Close',
      close: flow.close,
    }),
  };
}

async function recover({ flow, api, membership, outbox }: League, code: string): Promise<string> {
  const key = keyIn(code);
  if (!key) throw new Refusal('a code is eight groups of four letters and digits');
  const names = await api.namesOf(key);
  const [player] = names;
  if (player === undefined) throw new Refusal('no name on this server has that code');
  for (const name of names) membership.adopt(name, key);
  membership.update(() => ({ isSending: true }));
  flow.settings.set({ player });
  flow.attempt(() => outbox.release(player, player));
  return player;
}

export function recoveryWindow(league: League): Window {
  const { flow } = league;
  const line = new EntryLine();
  const window = { describe };

  function submit(): void {
    flow.attempt(async () => {
      try {
        const player = await recover(league, line.text);
        flow.show(flow.windows.filter((open) => open !== window));
        flow.notify(`Welcome back, ${player}.`);
      } catch (error) {
        line.fault = reasonOf(error);
      }
    });
  }

  function describe(): Dialog {
    return {
      id: 'recovery',
      title: 'Enter a recovery code',
      size: 'large',
      blocks: [
        {
          kind: 'field',
          id: 'code',
          label: 'Code',
          value: line.text,
          placeholder: '',
          maxLength: LONGEST_CODE,
          set: line.set,
          submit,
        },
        line.fault
          ? { kind: 'text', text: `That did not work: ${line.fault}.`, tone: 'warning' }
          : {
              kind: 'text',
              text: 'Your runs from this computer will then be sent under that name.',
              tone: 'muted',
            },
      ],
      buttons: [button('OK', submit, { isPrimary: true }), button('Cancel', flow.close)],
      close: flow.close,
    };
  }
  return window;
}
