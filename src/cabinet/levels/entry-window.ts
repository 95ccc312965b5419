import type { Button } from '../../cartridge/dialog.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { button } from '../button.ts';
import { canEdit, openEditor } from '../editor/entrance.ts';
import type { Flow, Window } from '../flow.ts';
import type { Machine } from '../machine.ts';
import { newGame } from '../moves.ts';
import { questionWindow } from '../windows/message.ts';
import { courseWindow } from './course-window.ts';
import type { LibraryEntry } from './library.ts';

/** One entry of the library: its levels to choose from if it is a course, and otherwise its picture. */
export async function entryWindow(flow: Flow, machine: Machine, entry: LibraryEntry): Promise<Window> {
  const [readers] = await Promise.all([machine.listing.files(), machine.progress.refresh()]);
  const { mode, content } = entry.whole ?? readers.read(entry.files);
  const setup = resolveSetup(machine.game, { mode, content, seed: 0 });
  const course = machine.cartridge.courseOf?.(setup);
  const deeds = deedsFor(flow, machine, entry);
  if (course) return courseWindow(flow, machine, { title: entry.name, setup, course, deeds });

  const play = (): void => {
    machine.follow(setup);
    newGame(flow, machine);
  };
  return {
    describe: () => ({
      id: 'entry',
      title: entry.name,
      size: 'small',
      blocks: [
        { kind: 'picture', gameId: machine.game.id, picture: entry.picture, description: entry.name },
        { kind: 'text', text: entry.summary, tone: 'muted' },
      ],
      buttons: [
        button('Play', play, { isPrimary: true, icon: 'play' }),
        ...deeds,
        button('Back', flow.close),
      ],
      close: flow.close,
    }),
  };
}

function deedsFor(flow: Flow, machine: Machine, entry: LibraryEntry): Button[] {
  const remove = (): void => {
    machine.library.remove(entry);
    // The question goes, and the entry's window under it.
    flow.show(flow.windows.slice(0, -2));
  };
  const warning = `${entry.name} will leave the library. Its scores stay, and so does any file of it that you have.`;
  const ask = (): void => flow.open(questionWindow(flow, 'Remove these levels?', warning, 'Remove', remove));
  const edit = button('Edit', () => openEditor(flow, machine, entry.files), { icon: 'edit' });
  return [...(canEdit(flow, machine) ? [edit] : []), button('Remove', ask)];
}
