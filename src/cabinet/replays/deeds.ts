import type { Button } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import type { Flow } from '../flow.ts';
import { replayBindings } from './actions.ts';
import { race, takeOver } from './challenges.ts';
import type { Screening } from './screening.ts';
import { shareWindow } from './share.ts';

/** What can be done with a replay, besides watching it. */
export function deedsOf(flow: Flow, { machine, recording, run }: Screening): Button[] {
  const isOver = run.isAtEnd && recording.tape.replay.outcome !== 'unfinished';
  const keyOf = (id: string): string | undefined => replayBindings(flow).shortcutNamed(id);
  return [
    button('Race', () => race(flow, machine, recording), { icon: 'trophy', key: keyOf('race') }),
    button('Take Over', () => takeOver(flow, machine, recording, run.ticks), {
      icon: 'player',
      key: keyOf('take-over'),
      isDisabled: isOver,
    }),
    button('Share', () => flow.open(shareWindow(flow, recording.tape.replay)), {
      icon: 'share',
      key: keyOf('share'),
    }),
  ];
}
