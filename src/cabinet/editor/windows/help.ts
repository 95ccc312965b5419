import type { Dialog } from '../../../cartridge/dialog.ts';
import { button } from '../../button.ts';
import type { Window } from '../../flow.ts';
import type { Editor } from '../editor.ts';
import { MIRRORS, TOOLS } from '../shortcuts.ts';
import { TRIAL_KEYS } from '../trial.ts';

const ADVICE = [
  ['Mouse', 'Drag to draw. The right button erases, the wheel zooms, and the middle button moves the view.'],
  ['Touch', 'One finger draws. Two move the view, and pinch to zoom.'],
  [
    'Drafts',
    'Every change is checked, and kept in this browser. Save File gives you a file to keep or send.',
  ],
] as const;

/** What is done, and the keys that do it, in the same order. */
const KEYS: readonly (readonly [string, ...string[]])[] = [
  ['Move the cursor; with Ctrl, farther', 'Arrows'],
  ['Use the tool; erase', 'Space', 'Delete'],
  ['Draw while moving', 'Shift+Arrows'],
  [TOOLS.map(({ label }) => label).join('; '), ...TOOLS.map(({ key }) => key)],
  ['Mirror left and right; top and bottom', ...MIRRORS.map(({ key }) => key)],
  ['Previous brush; next brush', 'BracketLeft', 'BracketRight'],
  ["Lower the brush's number; raise it", 'Comma', 'Period'],
  ['Next layer', 'KeyL'],
  ['Undo; redo', 'Ctrl+KeyZ', 'Ctrl+KeyY'],
  ['Zoom out; in; show all', 'Minus', 'Equal', 'Digit0'],
  ['Previous level; next level', 'PageUp', 'PageDown'],
  ['Play, and come back; the same for the bot', TRIAL_KEYS.player, TRIAL_KEYS.bot],
  ['New; Drafts; Share', 'KeyN', 'KeyD', 'KeyS'],
  ['Open; Save File', 'KeyO', 'Ctrl+KeyS'],
];

export function helpWindow({ workshop: { flow } }: Editor): Window {
  const keyLabel = (key: string): string => (key.endsWith('Arrows') ? key : flow.keyLabel(key));
  const describe = (): Dialog => ({
    id: 'editor-help',
    title: 'Using the Editor',
    size: 'large',
    aside: ADVICE.flatMap(([heading, text]) => [
      { kind: 'text', text: heading, tone: 'heading' },
      { kind: 'text', text, tone: 'muted' },
    ]),
    blocks: [
      {
        kind: 'table',
        columns: [
          { title: 'To do this', align: 'left' },
          { title: 'Press', align: 'right' },
        ],
        rows: KEYS.map(([deed, ...keys]) => ({
          cells: [deed, keys.map(keyLabel).join('\u2003')],
          isMarked: false,
        })),
      },
    ],
    buttons: [button('Close', flow.close, { isPrimary: true })],
    close: flow.close,
  });
  return { address: 'help', describe };
}
