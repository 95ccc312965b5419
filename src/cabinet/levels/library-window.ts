import type { Block, Choice, Dialog, Thumbnail } from '../../cartridge/dialog.ts';
import { baseName } from '../../formats/names.ts';
import { button } from '../button.ts';
import { canEdit, openEditor } from '../editor/entrance.ts';
import type { Flow, Window } from '../flow.ts';
import type { RawFile } from '../host.ts';
import { loadFiles } from '../load-files.ts';
import type { Machine } from '../machine.ts';
import { loadWindow } from '../windows/load.ts';
import { LIBRARY_ADDRESS } from './entrances.ts';
import { entryWindow } from './entry-window.ts';
import type { LibraryEntry } from './library.ts';
import { Pages } from './pages.ts';

const OPENED = 'opened';
const INSTALLED = 'installed';

/** The levels that the player has opened, and those that other programs have installed on this computer. */
export async function libraryWindow(flow: Flow, machine: Machine): Promise<Window> {
  const source = flow.host.files;
  const [readers] = await Promise.all([machine.listing.files(), machine.library.refresh()]);
  const installed = source.kind === 'path' ? (readers.installedFolders ?? []).flatMap(source.list) : [];
  const pages = new Pages();
  let tab = installed.length > 0 && machine.library.all().length === 0 ? INSTALLED : OPENED;

  function thumbnailOf([, entry]: [number, LibraryEntry]): Thumbnail {
    const open = (): void => flow.attempt(async () => flow.open(await entryWindow(flow, machine, entry)));
    return {
      picture: entry.picture,
      note: entry.summary,
      button: button(entry.name, open, { id: entry.id }),
    };
  }

  function opened(entries: readonly LibraryEntry[]): Block {
    if (entries.length > 0) {
      return { kind: 'thumbnails', gameId: machine.game.id, thumbnails: pages.of(entries).map(thumbnailOf) };
    }
    const drops = source.kind === 'picker' ? ', or drop on the page,' : '';
    const text = `Nothing here yet. The ${machine.cartridge.ownLevels} that you open${drops} are kept here.`;
    return { kind: 'text', text, tone: 'muted' };
  }

  function installedButton(path: string): Block {
    const read = async (): Promise<readonly RawFile[]> => (source.kind === 'path' ? source.read(path) : []);
    return button(baseName(path), () => flow.attempt(() => loadFiles(flow, read)), { id: path });
  }

  function tabs(): Choice {
    const options = [
      { id: OPENED, label: 'Opened' },
      { id: INSTALLED, label: `On this computer (${installed.length})` },
    ];
    const choose = (id: string): void => {
      tab = id;
    };
    return { kind: 'choice', shape: 'tabs', id: 'shelf', label: 'Shelf', options, chosen: tab, choose };
  }

  function describe(): Dialog {
    const entries = tab === OPENED ? machine.library.all() : [];
    const editor = button('Level Editor', () => openEditor(flow, machine), { icon: 'edit', isPrimary: true });
    return {
      id: 'library',
      title: 'Your Levels',
      size: 'large',
      header: installed.length > 0 ? tabs() : undefined,
      blocks: tab === OPENED ? [opened(entries)] : installed.map(installedButton),
      buttons: [
        ...(canEdit(flow, machine) ? [editor] : []),
        button('Open a File', () => flow.open(loadWindow(flow, machine)), { icon: 'receive' }),
        ...pages.buttonsFor(entries),
        button('Close', flow.close),
      ],
      close: flow.close,
    };
  }
  return { address: LIBRARY_ADDRESS, describe };
}
