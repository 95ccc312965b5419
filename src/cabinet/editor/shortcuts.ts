// What the editor's keys and pad buttons do.
import type { Action } from '../../cartridge/controls.ts';
import type { Point } from '../../engine/geometry.ts';
import type { Command, Shortcuts } from '../flow.ts';
import { CURSOR_ACTIONS, MIRRORS, TOOLS } from './actions.ts';
import type { Editor } from './editor.ts';
import type { Pen } from './pen.ts';
import { actionIdOf, editScreen } from './screen.ts';

/** In cells, with Ctrl. */
const LONG_STEP = 8;
export const ZOOM_STEP = 1.5;

const HEADINGS: Readonly<Record<string, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** By action. */
const DEEDS: Readonly<Record<string, (editor: Editor) => void>> = {
  use: ({ pen }) => pen.stroke(pen.cursor, pen.cursor),
  clear: ({ pen }) => pen.stroke(pen.cursor, pen.cursor, 'erase'),
  'row-start': ({ pen }) => pen.moveTo({ ...pen.cursor, x: 0 }),
  'row-end': ({ pen }) => pen.moveTo({ ...pen.cursor, x: Number.POSITIVE_INFINITY }),
  'previous-brush': ({ pen }) => stepBrush(pen, -1),
  'next-brush': ({ pen }) => stepBrush(pen, 1),
  lower: ({ pen }) => stepAmount(pen, -1),
  raise: ({ pen }) => stepAmount(pen, 1),
  layer: ({ pen: { palette } }) => palette.turnTo(palette.depth + 1),
  undo: (editor) => editor.undo(),
  redo: (editor) => editor.redo(),
  'zoom-out': (editor) => editor.zoom?.(1 / ZOOM_STEP),
  'zoom-in': (editor) => editor.zoom?.(ZOOM_STEP),
  'zoom-all': (editor) => editor.zoom?.(0),
  'previous-level': (editor) => editor.turnTo(editor.index - 1),
  'next-level': (editor) => editor.turnTo(editor.index + 1),
};

export function takeTool(editor: Editor, { id, label }: (typeof TOOLS)[number]): void {
  editor.pen.tool = id;
  editor.announcement = `${label}.`;
}

export function toggleMirror(editor: Editor, { axis, label }: (typeof MIRRORS)[number]): void {
  const { mirrors } = editor.pen;
  mirrors[axis] = !mirrors[axis];
  editor.announcement = `${label}: ${mirrors[axis] ? 'on' : 'off'}.`;
}

function stepBrush(pen: Pen, step: number): void {
  const brush = pen.palette.neighbour(step);
  if (brush) pen.take(brush);
}

function stepAmount({ palette }: Pen, step: number): void {
  if (palette.amount !== undefined) palette.setAmount(palette.amount + step);
}

/** `held`: the action that is kept up on the way, as drawing a line is. */
function moveCursor(pen: Pen, heading: Point, length: number, held: string | undefined): void {
  const { cursor } = pen;
  const to = { x: cursor.x + heading.x * length, y: cursor.y + heading.y * length };
  if (held === 'use') pen.stroke(cursor, to);
  else if (held === 'clear') pen.stroke(cursor, to, 'erase');
  else pen.moveTo(to);
}

function perform(editor: Editor, action: Action, held?: string, length = 1): void {
  const heading = HEADINGS[action.id];
  const deed = DEEDS[action.id];
  const tool = TOOLS.find((candidate) => candidate === action);
  const mirror = MIRRORS.find((candidate) => candidate === action);
  if (heading) moveCursor(editor.pen, heading, length, held);
  else if (deed) deed(editor);
  else if (tool) takeTool(editor, tool);
  else if (mirror) toggleMirror(editor, mirror);
  else pressButtonOf(editor, action);
}

function pressButtonOf(editor: Editor, { id }: Action): void {
  const { buttons, menu } = editScreen(editor);
  [...buttons, menu].find((button) => actionIdOf(button) === id)?.press();
}

export function editorShortcuts(editor: Editor): Shortcuts {
  return {
    bindings: editor.workshop.bindings,
    perform: (action, held) => perform(editor, action, held.find(({ repeats }) => !repeats)?.id),
  };
}

export function editorKey(editor: Editor, key: string): Command | undefined {
  const action = editor.workshop.bindings.actionOfKey(key);
  if (!action || CURSOR_ACTIONS.includes(action)) return undefined;
  return { repeats: action.repeats === true, act: () => perform(editor, action) };
}

export interface Keystroke {
  readonly code: string;
  readonly withShift: boolean;
  readonly withCtrl: boolean;
}

/** For the grid, while it has the focus. Returns false for a key that is not the cursor's. */
export function cursorKey(editor: Editor, { code, withShift, withCtrl }: Keystroke): boolean {
  const { bindings } = editor.workshop;
  const chord = withCtrl ? bindings.actionOfKey(`Ctrl+${code}`) : undefined;
  const action = chord ?? bindings.actionOfKey(code === 'NumpadEnter' ? 'Enter' : code);
  if (!action || !CURSOR_ACTIONS.includes(action)) return false;
  perform(editor, action, withShift ? 'use' : undefined, withCtrl && !chord ? LONG_STEP : 1);
  return true;
}
