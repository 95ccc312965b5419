import type { Listing } from '../../cartridge/cartridge.ts';
import type { Button } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import { toTitle } from '../moves.ts';
import { startBotTrial } from './bot-trial.ts';
import type { Editor } from './editor.ts';
import { pickFiles, saveFile } from './files.ts';
import { startPlayTest } from './play-test.ts';
import { openDrafts } from './windows/drafts.ts';
import { helpWindow } from './windows/help.ts';
import { newWindow } from './windows/new.ts';
import { shareWindow } from './windows/share.ts';

/** The host draws the grid, the palette and the fields from the editor itself. */
export interface EditScreen {
  readonly kind: 'edit';
  readonly listing: Listing;
  readonly heading: string;
  readonly editor: Editor;
  /** For the draft as a whole: new, open, save and so on. */
  readonly deeds: readonly Button[];
  /** The same in a window, where the bar is too narrow for them. */
  readonly menu: Button;
  /** By the bot, and by the player. */
  readonly trials: readonly Button[];
  /** All that a key can press. */
  readonly buttons: readonly Button[];
  /** How the draft is being kept, in a word or two. Nothing before its first change. */
  readonly keeping: { readonly text: string; readonly isSafe: boolean } | undefined;
  readonly back: Button;
}

/** Its action is named for its label. */
function keyed({ workshop }: Editor, made: Button): Button {
  return { ...made, key: workshop.bindings.firstKeyOf(actionIdOf(made)) };
}

export function actionIdOf({ label }: Button): string {
  return label.toLowerCase().replace(' ', '-');
}

function deedsOf(editor: Editor): Button[] {
  const { workshop } = editor;
  const { flow } = workshop;
  return [
    button('New', () => flow.open(newWindow(workshop))),
    button('Open', () => flow.attempt(() => pickFiles(workshop))),
    button('Drafts', () => flow.attempt(() => openDrafts(editor))),
    button('Save File', () => flow.attempt(() => saveFile(editor))),
    button('Share', () => flow.open(shareWindow(editor))),
    button('Help', () => flow.open(helpWindow(editor))),
  ].map((deed) => keyed(editor, deed));
}

function openMenu(editor: Editor): void {
  const { flow } = editor.workshop;
  const choosing = (deed: Button): Button => ({
    ...deed,
    press(): void {
      flow.close();
      deed.press();
    },
  });
  const blocks = deedsOf(editor).map(choosing);
  flow.open({
    describe: () => ({ id: 'file', title: 'File', size: 'menu', blocks, buttons: [], close: flow.close }),
  });
}

function keepingOf({ keeper, workshop }: Editor): EditScreen['keeping'] {
  if (keeper.key === undefined) return undefined;
  if (workshop.flow.vault.hasFailed) return { text: 'Not stored: save a file', isSafe: false };
  return { text: 'Draft kept', isSafe: true };
}

export function editScreen(editor: Editor): EditScreen {
  const { flow, machine } = editor.workshop;
  const deeds = deedsOf(editor);
  const trials = [
    button('Bot', () => flow.attempt(() => startBotTrial(editor))),
    button('Play', () => startPlayTest(editor), { icon: 'play', isPrimary: true }),
  ].map((trial) => keyed(editor, trial));
  return {
    kind: 'edit',
    listing: machine.listing,
    heading: 'Level Editor',
    editor,
    deeds,
    menu: button('File', () => openMenu(editor)),
    trials,
    buttons: [...deeds, ...trials],
    keeping: keepingOf(editor),
    back: button('Menu', () => toTitle(flow, machine), { icon: 'back' }),
  };
}
