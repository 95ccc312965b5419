// Changes to a whole sheet, and to the order of sheets.
import type { Sheet, Values } from '../../cartridge/blueprint.ts';
import { clamp, type Size } from '../../engine/geometry.ts';
import { type Axis, cleared, flipped, isCropped, resized, sizeOf } from './cells.ts';
import { draftOf, LONGEST_NAME, type Work } from './drafts.ts';
import type { Editor } from './editor.ts';

const RESIZE = 'resize';
/** The states of which a copy has been put by. */
const sheltered = new WeakSet<Work>();

/** Undo does not outlast the page, so what a change cuts away is kept as a draft of its own. */
function putBy(editor: Editor, work: Work, note: string): void {
  if (sheltered.has(work)) return;
  sheltered.add(work);
  editor.keeper.putBy(draftOf(editor.blueprint, work), note);
  editor.workshop.flow.notify(`Undo brings that back, and Drafts has a copy from ${note}.`);
}

function isUntouched({ blueprint }: Editor, sheet: Sheet): boolean {
  return JSON.stringify(sheet) === JSON.stringify(blueprint.newSheet());
}

export function rename(editor: Editor, name: string): void {
  editor.change({ name: name.slice(0, LONGEST_NAME) }, 'rename');
}

export function setValue(editor: Editor, id: string, value: Values[string]): void {
  const topic = typeof value === 'object' ? undefined : `field ${id}`;
  editor.changeSheet({ values: { ...editor.sheet.values, [id]: value } }, topic);
}

/** Resizes in a row all start from the same sheet, so that growing again brings back what was cut. */
export function resize(editor: Editor, wanted: Partial<Size>): void {
  const { columns, rows, layers: kinds } = editor.blueprint;
  const present = sizeOf(editor.sheet);
  const size = {
    width: clamp(wanted.width ?? present.width, columns.min, columns.max),
    height: clamp(wanted.height ?? present.height, rows.min, rows.max),
  };
  if (size.width === present.width && size.height === present.height) return;
  const before = editor.history.before(RESIZE);
  const sheet = before.sheets[editor.index] ?? editor.sheet;
  const layers = kinds.map((layer, depth) => resized(sheet.layers[depth] ?? [], size, layer));
  const cuts = kinds.some((layer, depth) => isCropped(sheet.layers[depth] ?? [], layers[depth] ?? [], layer));
  if (cuts && !isUntouched(editor, sheet)) putBy(editor, before, 'before a resize');
  editor.changeSheet({ layers }, RESIZE);
  editor.announcement = `${size.width} columns, ${size.height} rows.`;
}

export function flip(editor: Editor, axis: Axis): void {
  editor.changeSheet({ layers: editor.sheet.layers.map((cells) => flipped(cells, axis)) });
  editor.announcement = 'Flipped.';
}

/** Leaves only the rim, where there is one. */
export function clear(editor: Editor): void {
  const { blueprint, sheet, work } = editor;
  const layers = blueprint.layers.map((layer, depth) => cleared(sheet.layers[depth] ?? [], layer));
  if (JSON.stringify(layers) === JSON.stringify(sheet.layers)) return;
  if (!isUntouched(editor, sheet)) putBy(editor, work, `before a ${blueprint.sheetName} was cleared`);
  editor.changeSheet({ layers });
  editor.announcement = 'Cleared.';
}

export function hasRoom({ work, blueprint }: Editor): boolean {
  return work.sheets.length < blueprint.maxSheets;
}

/** After the one on show. */
export function addSheet(editor: Editor, sheet: Sheet): void {
  if (!hasRoom(editor)) return;
  const index = editor.index + 1;
  editor.change({ sheets: editor.work.sheets.toSpliced(index, 0, sheet) }, undefined, index);
  editor.turnTo(index);
}

export function removeSheet(editor: Editor): void {
  const { work, index, sheet, blueprint } = editor;
  if (work.sheets.length === 1) return;
  const holdsWork = !isUntouched(editor, sheet);
  if (holdsWork) putBy(editor, work, `before a ${blueprint.sheetName} was removed`);
  const isCovered = sheltered.has(work);
  const sheets = work.sheets.toSpliced(index, 1);
  editor.change({ sheets }, undefined, Math.min(index, sheets.length - 1));
  // The copy holds all that is left too, so a row of removals needs only the one.
  if (isCovered) sheltered.add(editor.work);
  editor.announcement = `Removed ${blueprint.sheetName} ${index + 1}.`;
}

/** Takes 1 for later, or -1 for earlier. */
export function moveSheet(editor: Editor, way: number): void {
  const { work, index, sheet } = editor;
  const other = work.sheets[index + way];
  if (!other) return;
  editor.change({ sheets: work.sheets.with(index, other).with(index + way, sheet) }, undefined, index + way);
  editor.turnTo(index + way);
}
