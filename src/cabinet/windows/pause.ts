import { PAUSE } from '../bindings.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { newGame, toTitle } from '../moves.ts';
import type { Session } from '../session.ts';

export function pauseWindow(flow: Flow, { machine }: Session): Window {
  return {
    address: 'pause',
    describe: () => ({
      id: 'pause',
      title: 'Paused',
      size: 'small',
      blocks: [
        button('Continue', flow.close, {
          isPrimary: true,
          icon: 'play',
          key: machine.bindings.shortcutOf(PAUSE),
        }),
        button('Restart', () => newGame(flow, machine, 'Restart'), { icon: 'restart' }),
        button('How to Play', () => flow.openMenu((menus) => menus.helpWindow(flow, machine)), {
          icon: 'help',
        }),
        button(
          machine.cartridge.menu?.controls ?? 'Controls',
          () => flow.openMenu((menus) => menus.controlsWindow(flow, machine)),
          { icon: 'keys' },
        ),
        button('Settings', () => flow.openMenu((menus) => menus.settingsWindow(flow)), { icon: 'settings' }),
        button('Return to Main Menu', () => toTitle(flow, machine), { icon: 'back' }),
      ],
      buttons: [],
      close: flow.close,
    }),
  };
}
