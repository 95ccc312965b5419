import type { Dialog } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { formatResult, resultLabel } from '../format.ts';
import { toTitle } from '../moves.ts';
import { settingsWindow } from '../windows/settings.ts';
import { deedsOf } from './deeds.ts';
import type { Screening } from './screening.ts';

const DETAILS: Readonly<Record<string, string>> = {
  Race: 'same seed, with its ghost',
  'Take Over': 'from here, unranked',
};

function summaryOf({ machine, recording: { tape, player } }: Screening): string {
  const { replay, mode } = tape;
  const by = replay.bot ? 'a bot' : player;
  const traits = [
    replay.custom && 'custom levels',
    replay.assisted && 'unranked',
    replay.outcome === 'unfinished' && 'unfinished',
  ];
  const run = `${machine.modeName(mode.id)}${by ? `, played by ${by}` : ''}`;
  const result = `${resultLabel(mode.ranking)} ${formatResult(replay.result, mode.ranking)}`;
  return `${run}\n${[result, `seed ${replay.seed}`, ...traits.filter(Boolean)].join(', ')}`;
}

export function replayMenu(flow: Flow, screening: Screening): Window {
  function watch(): void {
    flow.close();
    if (!screening.isPlaying) screening.togglePlaying();
  }

  function describe(): Dialog {
    return {
      id: 'replay',
      title: 'Replay',
      size: 'small',
      blocks: [
        { kind: 'text', text: summaryOf(screening) },
        button('Watch', watch, { isPrimary: true, icon: 'play' }),
        ...deedsOf(flow, screening).map((deed) => ({ ...deed, detail: DETAILS[deed.id] })),
        button('Settings', () => flow.open(settingsWindow(flow)), { icon: 'settings' }),
        button('Return to Main Menu', () => toTitle(flow, screening.machine), { icon: 'back' }),
        {
          kind: 'text',
          tone: 'muted',
          text: 'Space pauses. Left and Right skip, Up and Down set the speed. , and . step; [ and ] go to an event.',
        },
      ],
      buttons: [],
      close: flow.close,
    };
  }
  return { describe };
}
