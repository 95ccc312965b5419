import type { Choice } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { openCourse } from '../levels/entrances.ts';
import type { Machine } from '../machine.ts';
import { newGame } from '../moves.ts';
import { cleanName } from '../names.ts';
import { loadWindow } from './load.ts';
import { example, optionWindow } from './option.ts';
import { playerWindow } from './player.ts';
import { seedWindow } from './seed.ts';

/** Stands among the modes while the player's own files are in use. */
const OWN_FILES = 'own-files';

export function openModes(flow: Flow, machine: Machine): void {
  flow.open(modesWindow(flow, machine));
  if (machine.cartridge.asksNameEarly && cleanName(flow.settings.current.player) === '') {
    flow.open(playerWindow(flow));
  }
}

export function modesWindow(flow: Flow, machine: Machine): Window {
  const ownSetup = machine.content === undefined ? undefined : machine.nextSetup();
  const options = machine.game.modes.map(({ id }) => ({
    id,
    label: machine.modeName(id),
    detail: machine.cartridge.modes[id]?.about,
  }));
  if (ownSetup)
    options.push({
      id: OWN_FILES,
      label: machine.choiceName,
      detail: 'The levels and config that you opened.',
    });
  const play = (): void => {
    const [option] = machine.content === undefined ? machine.mode.options : [];
    const { course } = machine;
    if (course) flow.attempt(() => openCourse(flow, machine, course));
    else if (option) flow.open(optionWindow(flow, machine, option));
    else if (machine.board.seed !== undefined) flow.open(seedWindow(flow, machine));
    else newGame(flow, machine);
  };

  const choice = (): Choice => ({
    kind: 'choice',
    id: 'mode',
    label: 'Mode',
    shape: 'list',
    options,
    chosen: machine.content === undefined ? machine.mode.id : OWN_FILES,
    choose: (id) => (ownSetup && id === OWN_FILES ? machine.follow(ownSetup) : machine.chooseMode(id)),
    submit: play,
  });

  return {
    address: 'modes',
    describe: () => ({
      id: 'modes',
      title: 'Game Mode',
      size: 'large',
      aside: example(machine),
      blocks: [choice()],
      buttons: [
        button('Play', play, { isPrimary: true, icon: 'play' }),
        button('Load', () => flow.open(loadWindow(flow, machine))),
        button('Close', flow.close),
      ],
      focus: 'mode',
      close: flow.close,
    }),
  };
}
