import { NEW_GAME } from '../bindings.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { newGame, quit } from '../moves.ts';
import { saveToFile } from '../open-files.ts';
import type { Session } from '../session.ts';
import { highScoresWindow } from './high-scores.ts';
import { loadWindow } from './load.ts';
import { pauseWindow } from './pause.ts';

export function fileMenuWindow(flow: Flow, session: Session): Window {
  const { machine, run } = session;

  /** Whatever was chosen, a real-time game must not run on before the player is back at the controls. */
  const choosing = (act: () => void) => (): void => {
    flow.show(run.game.clock === 'ticks' ? [pauseWindow(flow, session)] : []);
    act();
  };
  const startNew = choosing(() => newGame(flow, machine));
  const showScores = choosing(() => flow.open(highScoresWindow(flow, machine)));
  const save = choosing(() => flow.attempt(() => saveToFile(flow, session)));
  const load = choosing(() => flow.open(loadWindow(flow, machine)));

  return {
    address: 'file',
    describe: () => ({
      id: 'file',
      title: 'File',
      size: 'menu',
      blocks: [
        button('New Game', startNew, { key: machine.bindings.shortcutOf(NEW_GAME) }),
        button('High Scores', showScores),
        button('Save', save),
        button('Load', load),
        button('Exit', () => quit(flow)),
      ],
      buttons: [],
      close: flow.close,
    }),
  };
}
