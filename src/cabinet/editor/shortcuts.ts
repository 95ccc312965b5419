// The editor's keys. Those for the cursor hold only while the grid has the focus.
import type { Point } from '../../engine/geometry.ts';
import type { Command } from '../flow.ts';
import type { Axis } from './cells.ts';
import type { Editor } from './editor.ts';
import type { Pen, Tool } from './pen.ts';

/** In cells, with Ctrl. */
const LONG_STEP = 8;

export const TOOLS: readonly { readonly id: Tool; readonly label: string; readonly key: string }[] = [
  { id: 'paint', label: 'Paint', key: 'KeyP' },
  { id: 'erase', label: 'Erase', key: 'KeyE' },
  { id: 'fill', label: 'Fill', key: 'KeyF' },
  { id: 'pick', label: 'Pick', key: 'KeyI' },
  { id: 'pan', label: 'Move the view', key: 'KeyV' },
];

export const MIRRORS: readonly { readonly id: Axis; readonly label: string; readonly key: string }[] = [
  { id: 'across', label: 'Mirror left and right', key: 'KeyX' },
  { id: 'down', label: 'Mirror top and bottom', key: 'KeyY' },
];

const HEADINGS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function takeTool(editor: Editor, { id, label }: (typeof TOOLS)[number]): void {
  editor.pen.tool = id;
  editor.announcement = `${label}.`;
}

export function toggleMirror(editor: Editor, { id, label }: (typeof MIRRORS)[number]): void {
  const { mirrors } = editor.pen;
  mirrors[id] = !mirrors[id];
  editor.announcement = `${label}: ${mirrors[id] ? 'on' : 'off'}.`;
}

function stepBrush(pen: Pen, step: number): void {
  const brush = pen.palette.neighbour(step);
  if (brush) pen.take(brush);
}

function stepAmount({ palette }: Pen, step: number): void {
  if (palette.amount !== undefined) palette.setAmount(palette.amount + step);
}

export function editorKey(editor: Editor, key: string): Command | undefined {
  const { pen } = editor;
  const tool = TOOLS.find((candidate) => candidate.key === key);
  if (tool) return { repeats: false, act: () => takeTool(editor, tool) };
  const mirror = MIRRORS.find((candidate) => candidate.key === key);
  if (mirror) return { repeats: false, act: () => toggleMirror(editor, mirror) };
  if (key === 'KeyL') return { repeats: false, act: () => pen.palette.turnTo(pen.palette.depth + 1) };
  const act = new Map([
    ['Ctrl+KeyZ', () => editor.undo()],
    ['Ctrl+KeyY', () => editor.redo()],
    ['BracketLeft', () => stepBrush(pen, -1)],
    ['BracketRight', () => stepBrush(pen, 1)],
    ['Comma', () => stepAmount(pen, -1)],
    ['Period', () => stepAmount(pen, 1)],
    ['PageUp', () => editor.turnTo(editor.index - 1)],
    ['PageDown', () => editor.turnTo(editor.index + 1)],
  ]).get(key);
  return act && { repeats: true, act };
}

export interface Keystroke {
  readonly code: string;
  readonly withShift: boolean;
  readonly withCtrl: boolean;
}

/** Returns false for a key that is not the cursor's. */
export function cursorKey({ pen }: Editor, { code, withShift, withCtrl }: Keystroke): boolean {
  const { cursor } = pen;
  const heading = HEADINGS[code];
  if (heading) {
    const length = withCtrl ? LONG_STEP : 1;
    const to = { x: cursor.x + heading.x * length, y: cursor.y + heading.y * length };
    if (withShift) pen.stroke(cursor, to);
    else pen.moveTo(to);
  } else if (['Space', 'Enter', 'NumpadEnter'].includes(code)) {
    pen.stroke(cursor, cursor);
  } else if (['Delete', 'Backspace'].includes(code)) {
    pen.stroke(cursor, cursor, 'erase');
  } else if (['Home', 'End'].includes(code)) {
    pen.moveTo({ ...cursor, x: code === 'Home' ? 0 : Number.POSITIVE_INFINITY });
  } else {
    return false;
  }
  return true;
}
