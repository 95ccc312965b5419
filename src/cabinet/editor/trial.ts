// What a play-test and a bot's try have in common. Neither leaves a score, a save or any progress behind.
import type { Sheet } from '../../cartridge/blueprint.ts';
import type { Block, Button } from '../../cartridge/dialog.ts';
import type { Setup } from '../../engine/game.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { PAUSE } from '../bindings.ts';
import { button } from '../button.ts';
import type { Command, EditPlace, Window } from '../flow.ts';
import { freshSeed } from '../seed.ts';
import { check, type Report } from './check.ts';
import type { Editor } from './editor.ts';
import { EDIT_ADDRESS } from './entrance.ts';
import { takeFiles } from './files.ts';

function reportOn({ workshop, blueprint, work }: Editor, sheets: readonly Sheet[]): Report {
  return check(workshop.files, blueprint, { ...work, sheets });
}

/**
 * A run that begins at the sheet on show, and takes in those after it where they are wanted and sound.
 * Where that sheet cannot be played there is none, and the cursor goes to its fault.
 */
export function trialSetup(editor: Editor, reach: 'alone' | 'onwards'): Setup | undefined {
  const { workshop, blueprint, work, index, sheet } = editor;
  const alone = reportOn(editor, [sheet]);
  const fault = alone.findings.find(({ isFault }) => isFault);
  const problem = blueprint.whyUnplayable?.(sheet) ?? fault?.text;
  if (problem !== undefined || !alone.reading) {
    editor.goTo({ ...fault?.spot, sheet: index });
    workshop.flow.notify(`This ${blueprint.sheetName} cannot be played yet: ${problem}`, 'warning');
    return undefined;
  }
  const goesOn = reach === 'onwards' && index + 1 < work.sheets.length;
  const { mode, content } = (goesOn && reportOn(editor, work.sheets.slice(index)).reading) || alone.reading;
  return resolveSetup(workshop.machine.game, { mode, content, seed: freshSeed() });
}

export function backButton(editor: Editor, label: string, extras: Partial<Button> = {}): Button {
  return button(label, () => editor.workshop.show(editor), { icon: 'back', ...extras });
}

/** The part of the place that both kinds of trial share. Esc leads back too. */
export function trialPlace(editor: Editor, backKey: string | undefined): Omit<EditPlace, 'describe'> {
  const { workshop } = editor;
  const goBack: Command = { repeats: false, act: () => workshop.show(editor) };
  return {
    screen: 'edit',
    machine: workshop.machine,
    editor,
    address: `${EDIT_ADDRESS}/test`,
    commandOf: (key) => (key === backKey || key === 'Escape' ? goBack : undefined),
    takeFiles: (fetch) => takeFiles(workshop, fetch),
  };
}

interface Outcome {
  readonly title: string;
  readonly blocks: readonly Block[];
  readonly backKey: string | undefined;
  again(): void;
}

export function outcomeWindow(editor: Editor, { title, blocks, backKey, again }: Outcome): Window {
  const back = backButton(editor, 'Editor', { key: backKey, isPrimary: true });
  const buttons = [back, button('Try Again', again, { icon: 'restart', key: 'KeyR' })];
  return { describe: () => ({ id: 'outcome', title, size: 'small', blocks, buttons, close: back.press }) };
}

export function trialMenu(editor: Editor, backKey: string | undefined, again: () => void): Window {
  const { flow, machine } = editor.workshop;
  const blocks = [
    button('Continue', flow.close, {
      isPrimary: true,
      icon: 'play',
      key: machine.bindings.shortcutOf(PAUSE),
    }),
    button('Restart', again, { icon: 'restart' }),
    backButton(editor, 'Back to the Editor', { key: backKey }),
  ];
  return {
    describe: () => ({ id: 'pause', title: 'Paused', size: 'small', blocks, buttons: [], close: flow.close }),
  };
}
