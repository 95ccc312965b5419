import type { Block, Button, Dialog } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { formatDate } from '../format.ts';
import type { Machine } from '../machine.ts';
import { loadFiles, resumeSave } from '../resume.ts';
import type { Save } from '../saves.ts';

const LONGEST_PATH = 4096;

/** Opens a file, or one of the runs that were left unfinished. */
export function loadWindow(flow: Flow, machine: Machine): Window {
  const source = flow.host.files;
  let path = '';
  flow.attempt(() => machine.saves.refresh());

  function open(): void {
    if (source.kind === 'picker') flow.attempt(() => loadFiles(flow, () => source.pick()));
    else if (path.trim() !== '') flow.attempt(() => loadFiles(flow, () => source.read(path)));
  }

  function type(text: string): void {
    path = text;
  }

  function fileBlocks(): Block[] {
    const kinds = 'Open a saved run, levels or a config.';
    if (source.kind === 'picker')
      return [{ kind: 'text', text: `${kinds} You can also drop them on the page.` }];
    const field = {
      id: 'path',
      label: 'File or folder',
      value: path,
      placeholder: '',
      maxLength: LONGEST_PATH,
    };
    return [
      { kind: 'text', text: kinds },
      { kind: 'field', ...field, set: type, submit: open },
    ];
  }

  function saveButton(save: Save): Button {
    const resume = (): void => flow.attempt(() => resumeSave(flow, machine, save));
    const label = `${machine.modeName(save.mode)}, ${save.progress}`;
    return button(label, resume, { id: save.slot, icon: 'play', detail: formatDate(save.date) });
  }

  function describe(): Dialog {
    const others = machine.saves.all().filter((save) => save.slot !== flow.session?.slot);
    const heading: Block[] =
      others.length > 0 ? [{ kind: 'text', text: 'Unfinished runs', tone: 'heading' }] : [];
    const openLabel = source.kind === 'picker' ? 'Choose files' : 'Open';
    return {
      id: 'load',
      title: 'Load',
      size: 'small',
      blocks: [...fileBlocks(), ...heading, ...others.map(saveButton)],
      buttons: [button(openLabel, open, { isPrimary: true }), button('Cancel', flow.close)],
      close: flow.close,
    };
  }
  return { describe };
}
