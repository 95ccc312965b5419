import type { Cabinet } from '../../../cabinet/cabinet.ts';
import type { Spelling } from '../../../cabinet/pads/letters.ts';
import type { Field } from '../../../cartridge/dialog.ts';

/** A window's field is asked for anew, since the keyboard on the screen takes that window's place meanwhile. */
function windowField(cabinet: Cabinet, id: string | undefined): Field | undefined {
  const fields = cabinet.display().dialog?.blocks.filter((block) => block.kind === 'field');
  return fields?.find((field) => field.id === id);
}

/** Nothing for an input that takes no text. */
export function spellingOf(cabinet: Cabinet, input: HTMLInputElement): Spelling | undefined {
  if (input.type !== 'text' || input.readOnly || input.inputMode === 'numeric') return undefined;
  const id = input.dataset.control;
  const { screen } = cabinet.display();
  const inWindow = windowField(cabinet, id);
  if (inWindow) {
    const done = (text: string): void => {
      windowField(cabinet, id)?.set?.(text);
      windowField(cabinet, id)?.submit();
    };
    return { ...inWindow, done };
  }
  if (screen.kind === 'title') return { ...screen.name, done: (text) => screen.name.set?.(text) };
  return {
    label: input.labels?.[0]?.textContent ?? '',
    value: input.value,
    placeholder: input.placeholder,
    maxLength: input.maxLength,
    done(text): void {
      input.value = text;
      input.dispatchEvent(new Event('input', { bubbles: true }));
    },
  };
}
