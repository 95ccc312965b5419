import type { Editor } from '../../cabinet/editor/editor.ts';

/** The one on show, and those that were left while their drafts were only in memory. */
const editors = new Set<Editor>();

function warn(event: BeforeUnloadEvent): void {
  if ([...editors].some(({ isAtRisk }) => isAtRisk)) event.preventDefault();
}

/** Has the browser ask before it closes a page whose draft could not be stored, or is still being stored. */
export function guardUnloading(editor: Editor): void {
  for (const other of editors) if (!other.isAtRisk) editors.delete(other);
  editors.add(editor);
  window.addEventListener('beforeunload', warn);
}
