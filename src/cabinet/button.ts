import type { Button } from '../cartridge/dialog.ts';

type Extras = Partial<Omit<Button, 'kind' | 'label' | 'press'>>;

/** Its id is its label, unless the label can change. */
export function button(label: string, press: () => void, extras: Extras = {}): Button {
  return { kind: 'button', id: label, label, press, ...extras };
}
