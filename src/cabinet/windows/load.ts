import type { Block, Button, Dialog } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { formatResult, progressOf, resultLabel } from '../format.ts';
import { loadFiles } from '../load-files.ts';
import type { Machine } from '../machine.ts';
import { resumeSave } from '../resume.ts';
import type { Save } from '../saves.ts';
import { FilePrompt } from './file-prompt.ts';

/** Opens a file, or one of the runs that were left unfinished. */
export function loadWindow(flow: Flow, machine: Machine): Window {
  const prompt = new FilePrompt(flow, 'File or folder', (fetch) => loadFiles(flow, fetch));
  const drops = flow.host.files.kind === 'picker' ? ' You can also drop them on the page.' : '';
  const text = `Open a replay, a saved run, levels, a config or exported data.${drops}`;
  flow.attempt(() => machine.saves.refresh());

  function saveButton(save: Save): Button {
    const resume = (): void => flow.attempt(() => resumeSave(flow, machine, save));
    const label = `${machine.modeName(save.mode)}, ${progressOf(save, machine.library.nameOf(save.content))}`;
    const mode = machine.game.modes.find(({ id }) => id === save.mode);
    const result = mode && `${resultLabel(mode.ranking)} ${formatResult(save.result, mode.ranking)}`;
    return button(label, resume, { id: save.slot, icon: 'play', detail: result });
  }

  function describe(): Dialog {
    const others = machine.saves.all().filter((save) => save.slot !== flow.session?.slot);
    const heading: Block[] =
      others.length > 0 ? [{ kind: 'text', text: 'Unfinished runs', tone: 'heading' }] : [];
    return {
      id: 'load',
      title: 'Load',
      size: 'small',
      blocks: [{ kind: 'text', text }, ...prompt.blocks, ...heading, ...others.map(saveButton)],
      buttons: prompt.buttons,
      close: flow.close,
    };
  }
  return { describe };
}
