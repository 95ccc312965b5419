import type { Dialog } from '../../cartridge/dialog.ts';
import { MAX_SEED } from '../../engine/random.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import type { Machine } from '../machine.ts';
import { newGame } from '../moves.ts';
import { shortSeed } from '../seed.ts';
import { example } from './option.ts';

function seedIn(text: string): number | undefined {
  return /^\d+$/.test(text.trim()) && Number(text) <= MAX_SEED ? Number(text) : undefined;
}

/** For a mode that is ranked seed by seed: keep this one, draw another, or type a friend's. */
export function seedWindow(flow: Flow, machine: Machine): Window {
  let typed = String(machine.board.seed);

  function set(text: string): void {
    typed = text;
    const seed = seedIn(text);
    if (seed !== undefined) machine.chooseSeed(seed);
  }

  function play(): void {
    if (seedIn(typed) !== undefined) newGame(flow, machine);
  }

  function describe(): Dialog {
    const isValid = seedIn(typed) !== undefined;
    const best = machine.best(machine.board);
    const standing =
      best === undefined ? 'Nobody here has finished this seed.' : `The best on this seed is ${best}.`;
    const field = { id: 'seed', label: 'Seed', placeholder: '', maxLength: String(MAX_SEED).length };
    return {
      id: 'seed',
      title: 'Seed',
      size: 'large',
      aside: example(machine),
      blocks: [
        {
          kind: 'text',
          text: 'A seed always gives the same game. Tell it to a friend, and compare results.',
        },
        { kind: 'field', ...field, value: typed, set, submit: play },
        isValid
          ? { kind: 'text', text: standing, tone: 'muted' }
          : { kind: 'text', text: `A seed is a whole number from 0 to ${MAX_SEED}.`, tone: 'warning' },
      ],
      buttons: [
        button('Play', play, { isPrimary: true, icon: 'play', isDisabled: !isValid }),
        button('New Seed', () => set(String(shortSeed()))),
        button('Back', flow.close),
      ],
      focus: 'seed',
      close: flow.close,
    };
  }
  return { describe };
}
