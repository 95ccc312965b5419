import type { Block, Dialog } from '../../cartridge/dialog.ts';
import { reasonOf } from '../../engine/refusal.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { cleanName } from '../names.ts';
import { serverAddress } from '../server-address.ts';
import { EntryLine } from './entry-line.ts';
import type { League } from './league.ts';
import { codeWindow, recoveryWindow } from './recovery.ts';

const LONGEST_ADDRESS = 200;

function memberBlocks(league: League): Block[] {
  const { flow, api, membership, outbox, fault } = league;
  const name = cleanName(flow.settings.current.player);
  const key = membership.owningKeyOf(name);
  const set = (isSending: boolean): void => {
    membership.update(() => ({ isSending }));
    flow.attempt(() => outbox.send());
  };
  const showCode = (): void => {
    if (key) flow.open(codeWindow(league, name, key));
  };
  return [
    {
      kind: 'text',
      text: fault ? `${fault}.` : `Connected to ${api.server}`,
      tone: fault ? 'warning' : 'good',
    },
    {
      kind: 'toggle',
      id: 'sending',
      label: 'Send my name and runs',
      isOn: membership.current.isSending ?? false,
      set,
    },
    button('My recovery code', showCode, {
      icon: 'keys',
      isDisabled: !key,
      detail: key ? name : 'after your first run',
    }),
    button('Enter a recovery code', () => flow.open(recoveryWindow(league)), { icon: 'player' }),
    ...heldButtons(league, name),
  ];
}

/** Runs that wait under a taken name can go under the present player's. */
function heldButtons({ flow, outbox }: League, player: string): Block[] {
  return [...new Set(outbox.heldNames)].map((held) => {
    const name = player || held;
    const detail = name === held ? 'try again' : `send as ${name}`;
    return button(`Waiting: ${held}`, () => flow.attempt(() => outbox.release(held, name)), {
      icon: 'share',
      detail,
    });
  });
}

/** Where the host has no server of its own, the player types one. */
export function leagueWindow(flow: Flow): Window {
  const line = new EntryLine(flow.league?.api.server ?? flow.settings.current.server);

  function connect(): void {
    try {
      const server = line.text.trim() === '' ? '' : serverAddress(line.text);
      line.text = server;
      flow.settings.set({ server });
      flow.join(server ? { address: server, isPresumed: false } : undefined);
    } catch (error) {
      line.fault = reasonOf(error);
    }
  }

  function describe(): Dialog {
    const isChoosable = !flow.host.server?.isPresumed;
    const field = {
      id: 'server',
      label: 'Server',
      placeholder: 'http://192.168.1.20:5550',
      maxLength: LONGEST_ADDRESS,
    };
    const none = 'Type the address that "pentacade serve --lan" prints, to share boards with others.';
    const standing: Block[] = flow.league
      ? memberBlocks(flow.league)
      : [{ kind: 'text', text: none, tone: 'muted' }];
    return {
      id: 'league',
      title: 'Leaderboard',
      size: 'small',
      blocks: [
        ...(isChoosable
          ? [{ kind: 'field', ...field, value: line.text, set: line.set, submit: connect } as const]
          : []),
        ...(line.fault ? [{ kind: 'text', text: `${line.fault}.`, tone: 'warning' } as const] : standing),
      ],
      buttons: [
        ...(isChoosable ? [button('Connect', connect)] : []),
        button('Close', flow.close, { isPrimary: true }),
      ],
      close: flow.close,
    };
  }
  return { describe };
}
