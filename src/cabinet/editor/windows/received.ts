import type { Dialog } from '../../../cartridge/dialog.ts';
import { button } from '../../button.ts';
import type { Window } from '../../flow.ts';
import { toTitle } from '../../moves.ts';
import { playLevels } from '../../open-files.ts';
import { sourceOf } from '../check.ts';
import type { Editor } from '../editor.ts';
import { adopt } from '../opening.ts';

/** For a level that has come by a link. */
export function receivedWindow(editor: Editor): Window {
  const { workshop, blueprint, work, report } = editor;
  const { flow, machine } = workshop;
  const { reading, findings } = report;
  const play = (): void => flow.attempt(() => playLevels(flow, [sourceOf(blueprint, work)]));
  const edit = (): void => flow.attempt(async () => workshop.show(await adopt(editor)));
  const leave = (): void => toTitle(flow, machine);
  const describe = (): Dialog => ({
    id: 'received',
    title: 'A level for you',
    size: 'small',
    blocks: [
      { kind: 'text', text: work.name, tone: 'heading' },
      reading
        ? { kind: 'text', text: `${machine.listing.name}: ${reading.summary}.` }
        : { kind: 'text', text: `It cannot be played yet: ${findings[0]?.text}`, tone: 'warning' },
      { kind: 'text', text: 'Your own drafts stay as they are.', tone: 'muted' },
    ],
    buttons: [
      ...(reading ? [button('Play', play, { isPrimary: true, icon: 'play' })] : []),
      button('Edit a Copy', edit, { isPrimary: !reading }),
      button('Close', leave),
    ],
    close: leave,
  });
  return { describe };
}
