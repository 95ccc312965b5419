// A keyboard on the screen, for a player who has only a gamepad.
import type { PadButton } from '../../cartridge/controls.ts';
import type { Dialog, Field, KeyCap } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import type { PadInput } from './buttons.ts';
import { labelButton } from './labels.ts';

const ROWS = ['abcdefghij', 'klmnopqrst', "uvwxyz-_.'", '1234567890'];
/** In the units of the picture of a keyboard, which is 14.5 wide. */
const KEY_WIDTH = 1.45;
/** In keys, for each of the bottom row's. */
const WIDE = 2.5;

/** The text to be changed. Leaving the window without Done leaves it as it was. */
export interface Spelling extends Pick<Field, 'label' | 'value' | 'placeholder' | 'maxLength'> {
  done(text: string): void;
}

export function lettersWindow(flow: Flow, spelling: Spelling): Window {
  let text = spelling.value;
  let isShifted = false;

  /** Each word begins with a capital, unless Shift says otherwise. */
  function cased(letter: string): string {
    return /(^| )$/.test(text) === isShifted ? letter : letter.toUpperCase();
  }

  function set(value: string): void {
    text = [...value].slice(0, spelling.maxLength).join('');
    isShifted = false;
  }

  function finish(): void {
    flow.close();
    spelling.done(text);
  }

  const deeds: readonly { label: string; pad: PadButton; act(): void }[] = [
    {
      label: 'Shift',
      pad: 'left-bumper',
      act(): void {
        isShifted = !isShifted;
      },
    },
    { label: 'Space', pad: 'north', act: () => set(`${text} `) },
    { label: 'Delete', pad: 'west', act: () => set([...text].slice(0, -1).join('')) },
    { label: 'Done', pad: 'start', act: finish },
  ];

  function letterCap(letter: string): KeyCap {
    const label = cased(letter);
    return { label, width: KEY_WIDTH, button: button(label, () => set(text + label), { id: letter }) };
  }

  function describe(): Dialog {
    const { label, placeholder, maxLength } = spelling;
    const labelOf = flow.padInHand?.labelOf ?? labelButton;
    const deedCaps = deeds.map(
      (deed): KeyCap => ({
        label: deed.label,
        width: KEY_WIDTH * WIDE,
        use: labelOf(deed.pad),
        button: button(deed.label, deed.act),
      }),
    );
    return {
      id: 'letters',
      title: label,
      size: 'small',
      blocks: [
        { kind: 'headline', caption: `${[...text].length} / ${maxLength}`, value: text || placeholder },
        { kind: 'keyboard', rows: [...ROWS.map((row) => [...row].map(letterCap)), deedCaps] },
      ],
      buttons: [],
      close: flow.close,
    };
  }

  function takePad(input: PadInput): boolean {
    const deed = deeds.find(({ pad }) => pad === input);
    deed?.act();
    return deed !== undefined;
  }
  return { describe, takePad };
}
