import type { Block, Button, Dialog, Field } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { cleanName, MAX_NAME_LENGTH, NAME_FIELD, NAMELESS, typedName } from '../names.ts';

const RECENT_PLAYERS = 5;
const PURPOSE: Block = { kind: 'text', text: 'Scores are kept under this name.', tone: 'muted' };

export function nameField(value: string, set: (name: string) => void, submit: () => void): Field {
  return {
    kind: 'field',
    id: NAME_FIELD,
    label: 'Your name',
    value,
    placeholder: NAMELESS,
    maxLength: MAX_NAME_LENGTH,
    set: (text) => set(typedName(text)),
    submit,
  };
}

/** Asks who is playing. It closes with their name, or without one if they would rather not say. */
export function playerWindow(
  flow: Flow,
  preamble: readonly Block[] = [PURPOSE],
  onNamed?: (name: string) => void,
): Window {
  let typed = '';

  function choose(text: string): void {
    const name = cleanName(text);
    flow.close();
    if (name === '') return;
    flow.settings.set({ player: name });
    onNamed?.(name);
  }

  function type(name: string): void {
    typed = name;
  }

  const known = recentPlayers(flow).map(
    (name): Button => button(name, () => choose(name), { id: `player ${name}`, icon: 'player' }),
  );

  function describe(): Dialog {
    return {
      id: 'player',
      title: 'Who is playing?',
      size: 'small',
      blocks: [...preamble, nameField(typed, type, () => choose(typed)), ...known],
      buttons: [button('OK', () => choose(typed), { isPrimary: true }), button('Not now', flow.close)],
      focus: 'name',
      close: flow.close,
    };
  }
  return { describe };
}

function recentPlayers(flow: Flow): string[] {
  const entries = [...flow.machines.values()].flatMap((machine) => machine.scores.all());
  const latestFirst = entries.sort((a, b) => Date.parse(b.date) - Date.parse(a.date)).map(({ name }) => name);
  const names = new Set([cleanName(flow.settings.current.player), ...latestFirst]);
  return [...names].filter((name) => name !== '' && name !== NAMELESS).slice(0, RECENT_PLAYERS);
}
