import type { Action } from '../../cartridge/controls.ts';
import type { Keyboard, KeyCap } from '../../cartridge/dialog.ts';
import type { Bindings } from '../bindings.ts';
import { button } from '../button.ts';
import type { Flow } from '../flow.ts';

/** A key by its position, or nothing for a gap, and its width in keys. */
type Place = readonly [code: string | undefined, width: number];

function keys(prefix: string, names: string): Place[] {
  return (prefix ? [...names] : names.split(' ')).map((name) => [prefix + name, 1]);
}

const ROWS: readonly (readonly Place[])[] = [
  [['Escape', 1.5], ...keys('Digit', '1234567890'), ...keys('', 'Minus Equal F10')],
  [[undefined, 2], ...keys('Key', 'QWERTYUIOP'), ...keys('', 'BracketLeft BracketRight')],
  [[undefined, 2.25], ...keys('Key', 'ASDFGHJKL'), ['Semicolon', 1], ['Enter', 2.25]],
  [[undefined, 2.5], ...keys('Key', 'ZXCVBNM'), ...keys('', 'Comma Period Slash ArrowUp')],
  [[undefined, 4.5], ['Space', 5], [undefined, 2], ...keys('', 'ArrowLeft ArrowDown ArrowRight')],
];

const ARROWS: Readonly<Record<string, string>> = {
  ArrowUp: '▲',
  ArrowLeft: '◄',
  ArrowDown: '▼',
  ArrowRight: '►',
};

/** The keys of the offered actions are lit. Its Esc key works. */
export function keyboardPicture(flow: Flow, bindings: Bindings, offered: readonly Action[]): Keyboard {
  function capOf([code, width]: Place): KeyCap {
    if (code === undefined) return { label: '', width };
    const label = ARROWS[code] ?? flow.keyLabel(code);
    if (code === 'Escape') return { label, width, use: 'Back', button: button(label, flow.close) };
    const action = offered.find((candidate) => bindings.keysOf(candidate).includes(code));
    return { label, width, use: action && (action.hint ?? action.label) };
  }
  return { kind: 'keyboard', rows: ROWS.map((row) => row.map(capOf)) };
}
