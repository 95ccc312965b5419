import type { Dialog } from '../../../cartridge/dialog.ts';
import { button } from '../../button.ts';
import type { Window } from '../../flow.ts';
import { bindingsWindow } from '../../windows/controls.ts';
import { type KeyLegend, keyTable } from '../../windows/key-table.ts';
import { MIRRORS, TOOLS } from '../actions.ts';
import type { Editor } from '../editor.ts';

const ADVICE = [
  ['Mouse', 'Drag to draw. The right button erases, the wheel zooms, and the middle button moves the view.'],
  ['Keys', 'With Ctrl the cursor goes farther, and with Shift it draws on its way.'],
  ['Touch', 'One finger draws. Two move the view, and pinch to zoom.'],
  ['Gamepad', 'Hold the bottom button to draw a line. Start leads to the panels, and back to the grid.'],
  [
    'Drafts',
    'Every change is checked, and kept in this browser. Save File gives you a file to keep or send.',
  ],
] as const;

const LEGEND: KeyLegend = [
  ['Move the cursor', 'up', 'left', 'down', 'right'],
  ['Use the tool; erase', 'use', 'clear'],
  [TOOLS.map(({ label }) => label).join('; '), ...TOOLS.map(({ id }) => id)],
  ['Mirror left and right; top and bottom', ...MIRRORS.map(({ id }) => id)],
  ['Previous brush; next brush', 'previous-brush', 'next-brush'],
  ["Lower the brush's number; raise it", 'lower', 'raise'],
  ['Next layer', 'layer'],
  ['Undo; redo', 'undo', 'redo'],
  ['Zoom out; in; show all', 'zoom-out', 'zoom-in', 'zoom-all'],
  ['Previous level; next level', 'previous-level', 'next-level'],
  ['Play, and come back; the same for the bot', 'play', 'bot'],
  ['New; Drafts; Share', 'new', 'drafts', 'share'],
  ['Open; Save File', 'open', 'save-file'],
];

export function helpWindow({ workshop }: Editor): Window {
  const { flow, bindings } = workshop;
  // Keys and buttons are not mixed, since X could be either.
  const labelOf = (id: string): string | undefined =>
    flow.padInHand ? flow.padLabel(bindings, id) : flow.actionLabel(workshop, id);
  // One leads between the grid and the panels, and the other out.
  const controls = (): Window =>
    bindingsWindow(flow, bindings, { title: 'Editor Controls', reserved: ['start', 'east'] });
  const describe = (): Dialog => ({
    id: 'editor-help',
    title: 'Using the Editor',
    size: 'large',
    aside: ADVICE.flatMap(([heading, text]) => [
      { kind: 'text', text: heading, tone: 'heading' },
      { kind: 'text', text, tone: 'muted' },
    ]),
    blocks: [keyTable(LEGEND, labelOf)],
    buttons: [
      button('Close', flow.close, { isPrimary: true }),
      button('Controls', () => flow.open(controls())),
    ],
    close: flow.close,
  });
  return { address: 'help', describe };
}
