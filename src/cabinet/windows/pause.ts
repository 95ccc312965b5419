import { PAUSE } from '../bindings.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { newGame, toTitle } from '../moves.ts';
import type { Session } from '../session.ts';
import { controlsWindow } from './controls.ts';
import { helpWindow } from './help.ts';
import { settingsWindow } from './settings.ts';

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
        button('How to Play', () => flow.open(helpWindow(flow, machine)), { icon: 'help' }),
        button(
          machine.cartridge.menu?.controls ?? 'Controls',
          () => flow.open(controlsWindow(flow, machine)),
          { icon: 'keys' },
        ),
        button('Settings', () => flow.open(settingsWindow(flow)), { icon: 'settings' }),
        button('Return to Main Menu', () => toTitle(flow, machine), { icon: 'back' }),
      ],
      buttons: [],
      close: flow.close,
    }),
  };
}
