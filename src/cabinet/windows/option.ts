import type { Block, Dialog } from '../../cartridge/dialog.ts';
import type { ModeOption } from '../../engine/game.ts';
import { boardOf } from '../boards.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import type { Machine } from '../machine.ts';
import { newGame } from '../moves.ts';

/** The chosen mode, by name and playing itself. */
export function example(machine: Machine): Block[] {
  const name: Block = { kind: 'text', text: machine.choiceName, tone: 'heading' };
  const stage = machine.preview();
  return stage ? [name, { kind: 'preview', stage }] : [name];
}

/** Chooses the value of one option of the chosen mode, and leads on to the next option or into the game. */
export function optionWindow(flow: Flow, machine: Machine, option: ModeOption): Window {
  const { mode } = machine;
  const wording = machine.cartridge.modes[mode.id]?.options?.[option.id];
  const title = wording?.label ?? option.id;
  const values = Array.from({ length: option.max - option.min + 1 }, (_, index) => option.min + index);

  function labelOf(value: number): string {
    const name = wording?.nameOf(value) ?? String(value);
    const options = { ...machine.options, [option.id]: value };
    const board = boardOf(mode, { ...machine.nextSetup(), options }, false);
    if (option.effect !== 'own-board') return name;
    const best = machine.best(board);
    if (best !== undefined) return `${name} (best ${best})`;
    return machine.best({ ...board, assisted: true }) === undefined ? name : `${name} (done with help)`;
  }

  function goOn(): void {
    const next = mode.options[mode.options.indexOf(option) + 1];
    if (next) flow.open(optionWindow(flow, machine, next));
    else newGame(flow, machine);
  }

  function describe(): Dialog {
    const text = wording?.aboutOf?.(machine.options[option.id] ?? option.default);
    const about: Block | undefined = text ? { kind: 'text', text, tone: 'muted' } : undefined;
    return {
      id: `option ${option.id}`,
      title,
      size: 'large',
      aside: [...example(machine), ...(about ? [about] : [])],
      blocks: [
        {
          kind: 'choice',
          id: option.id,
          label: title,
          shape: 'list',
          options: values.map((value) => ({ id: String(value), label: labelOf(value) })),
          chosen: String(machine.options[option.id]),
          choose: (id) => machine.chooseOption(option.id, Number(id)),
          submit: goOn,
        },
      ],
      buttons: [button('Play', goOn, { isPrimary: true, icon: 'play' }), button('Back', flow.close)],
      focus: option.id,
      close: flow.close,
    };
  }
  return { describe };
}
