import type { Block, Dialog } from '../../cartridge/dialog.ts';
import { contentId } from '../boards.ts';
import { button } from '../button.ts';
import { deviceOf } from '../device.ts';
import type { Flow, Window } from '../flow.ts';
import { formatResult, resultLabel } from '../format.ts';
import { toTitle } from '../moves.ts';
import { bindingsWindow } from '../windows/controls.ts';
import { type KeyLegend, keyTable } from '../windows/key-table.ts';
import { settingsWindow } from '../windows/settings.ts';
import { replayBindings } from './actions.ts';
import { deedsOf } from './deeds.ts';
import type { Screening } from './screening.ts';

const DETAILS: Readonly<Record<string, string>> = {
  Race: 'against its ghost',
  'Take Over': 'from here, unranked',
};

const LEGEND: KeyLegend = [
  ['Pause', 'play'],
  ['Skip', 'back', 'on'],
  ['Speed', 'faster', 'slower'],
  ['Step', 'step-back', 'step-on'],
  ['To an event', 'last-event', 'next-event'],
];

function legendOf(flow: Flow): Block {
  const bindings = replayBindings(flow);
  return keyTable(LEGEND, (id) => flow.actionLabel({ bindings }, id));
}

function summaryOf({ machine, recording: { tape, player } }: Screening): Block[] {
  const { replay, mode } = tape;
  const by = replay.bot ? 'a bot' : player;
  const parts = machine.cartridge.resultParts?.map(({ title, textOf }) => `${title} ${textOf(replay)}`) ?? [];
  const traits = [
    `${machine.runName(mode.id, contentId(replay.content))}${by ? `, played by ${by}` : ''}`,
    replay.custom && 'custom levels',
    replay.assisted && 'unranked',
    replay.outcome === 'unfinished' && 'unfinished',
  ];
  const lines = [parts.join(', '), traits.filter(Boolean).join(', ')];
  return [
    {
      kind: 'headline',
      caption: resultLabel(mode.ranking),
      value: formatResult(replay.result, mode.ranking),
    },
    { kind: 'text', text: lines.filter(Boolean).join('\n') },
  ];
}

export function replayMenu(flow: Flow, screening: Screening): Window {
  // Decided once: a legend that came with a click would push the button away from under it.
  const hasLegend = deviceOf(flow) !== 'touch';

  function watch(): void {
    flow.close();
    screening.play();
  }

  const controls = (): Window => bindingsWindow(flow, replayBindings(flow), { title: 'Replay Controls' });

  function describe(): Dialog {
    return {
      id: 'replay',
      title: `${screening.machine.listing.name} Replay`,
      size: 'large',
      aside: [...summaryOf(screening), ...(hasLegend ? [legendOf(flow)] : [])],
      blocks: [
        button(screening.run.isAtEnd ? 'Watch Again' : 'Watch', watch, {
          id: 'Watch',
          isPrimary: true,
          icon: 'play',
        }),
        ...deedsOf(flow, screening).map((deed) => ({ ...deed, detail: DETAILS[deed.id] })),
        ...(screening.goBack ? [button('Back to the List', screening.goBack, { icon: 'trophy' })] : []),
        button('Controls', () => flow.open(controls()), { icon: 'keys' }),
        button('Settings', () => flow.open(settingsWindow(flow)), { icon: 'settings' }),
        button('Return to Main Menu', () => toTitle(flow, screening.machine), { icon: 'back' }),
      ],
      buttons: [],
      close: flow.close,
    };
  }
  return { describe };
}
