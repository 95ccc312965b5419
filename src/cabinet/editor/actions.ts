import type { Action } from '../../cartridge/controls.ts';
import type { Axis } from './cells.ts';
import type { Tool } from './pen.ts';

/** A tool's action is named for it. */
export const TOOLS: readonly (Action & { readonly id: Tool })[] = [
  { id: 'paint', label: 'Paint', keys: ['KeyP'] },
  { id: 'erase', label: 'Erase', keys: ['KeyE'] },
  { id: 'fill', label: 'Fill', keys: ['KeyF'] },
  { id: 'pick', label: 'Pick', keys: ['KeyI'] },
  { id: 'pan', label: 'Move the view', keys: ['KeyV'] },
];

export const MIRRORS: readonly (Action & { readonly axis: Axis })[] = [
  { id: 'mirror-across', axis: 'across', label: 'Mirror left and right', keys: ['KeyX'] },
  { id: 'mirror-down', axis: 'down', label: 'Mirror top and bottom', keys: ['KeyY'] },
];

/** Their keys hold only while the grid has the focus. */
export const CURSOR_ACTIONS: readonly Action[] = [
  { id: 'up', label: 'Cursor up', keys: ['ArrowUp'], pad: 'up', repeats: true },
  { id: 'left', label: 'Cursor left', keys: ['ArrowLeft'], pad: 'left', repeats: true },
  { id: 'down', label: 'Cursor down', keys: ['ArrowDown'], pad: 'down', repeats: true },
  { id: 'right', label: 'Cursor right', keys: ['ArrowRight'], pad: 'right', repeats: true },
  { id: 'use', label: 'Use the tool', keys: ['Space', 'Enter'], pad: 'south' },
  { id: 'clear', label: 'Erase the cell', keys: ['Delete', 'Backspace'], pad: 'west' },
  { id: 'row-start', label: 'Start of the row', keys: ['Home'] },
  { id: 'row-end', label: 'End of the row', keys: ['End'] },
];

export const EDITOR_ACTIONS: readonly Action[] = [
  ...CURSOR_ACTIONS,
  ...TOOLS,
  ...MIRRORS,
  { id: 'previous-brush', label: 'Previous brush', keys: ['BracketLeft'], pad: 'left-bumper', repeats: true },
  { id: 'next-brush', label: 'Next brush', keys: ['BracketRight'], pad: 'right-bumper', repeats: true },
  { id: 'lower', label: 'Lower the number', keys: ['Comma'], repeats: true },
  { id: 'raise', label: 'Raise the number', keys: ['Period'], repeats: true },
  { id: 'layer', label: 'Next layer', keys: ['KeyL'] },
  { id: 'undo', label: 'Undo', keys: ['Ctrl+KeyZ'], pad: 'left-trigger', repeats: true },
  { id: 'redo', label: 'Redo', keys: ['Ctrl+KeyY'], pad: 'right-trigger', repeats: true },
  { id: 'zoom-out', label: 'Zoom out', keys: ['Minus'], pad: 'left-stick', repeats: true },
  { id: 'zoom-in', label: 'Zoom in', keys: ['Equal'], pad: 'right-stick', repeats: true },
  { id: 'zoom-all', label: 'Show all', keys: ['Digit0'] },
  { id: 'previous-level', label: 'Previous level', keys: ['PageUp'], repeats: true },
  { id: 'next-level', label: 'Next level', keys: ['PageDown'], repeats: true },
  { id: 'play', label: 'Play', keys: ['KeyT'], pad: 'north' },
  { id: 'bot', label: 'Bot', keys: ['KeyB'] },
  { id: 'file', label: 'File menu', keys: ['F10'], pad: 'select' },
  { id: 'new', label: 'New', keys: ['KeyN'] },
  { id: 'open', label: 'Open', keys: ['KeyO'] },
  { id: 'drafts', label: 'Drafts', keys: ['KeyD'] },
  { id: 'save-file', label: 'Save File', keys: ['Ctrl+KeyS'] },
  { id: 'share', label: 'Share', keys: ['KeyS'] },
  { id: 'help', label: 'Help', keys: ['Slash'] },
];
