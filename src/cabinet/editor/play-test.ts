import type { Block } from '../../cartridge/dialog.ts';
import { Run } from '../../replay/run.ts';
import { formatResult, resultLabel } from '../format.ts';
import type { PlayScreen } from '../screen.ts';
import { playScreen } from '../screens/play.ts';
import { Session } from '../session.ts';
import type { Editor } from './editor.ts';
import { backButton, outcomeWindow, trialMenu, trialPlace, trialSetup } from './trial.ts';

/** A run that stores nothing. */
class PlayTest extends Session {
  override save(): void {
    // The draft is what is kept.
  }

  protected override enterScore(): void {
    // A level that is still changing has no board.
  }
}

export function startPlayTest(editor: Editor): void {
  const { flow, machine, bindings } = editor.workshop;
  const setup = trialSetup(editor, 'onwards');
  if (!setup) return;
  const session = new PlayTest(machine, new Run(machine.game, setup), undefined, flow);
  const again = (): void => startPlayTest(editor);
  // A player who has given the key to the game still has Esc.
  const key = bindings.firstKeyOf('play');
  const backKey = key !== undefined && machine.bindings.actionOfKey(key) ? undefined : key;
  session.rematch = again;
  flow.moveTo({
    ...trialPlace(editor, backKey),
    session,
    describe: () => screenOf(editor, session, backKey),
    menu: () => trialMenu(editor, backKey, again),
    advance(seconds): void {
      session.advance(seconds);
      if (!session.hasPlayedOut) return;
      const title = session.state.outcome === 'won' ? 'You Win!' : 'Game Over';
      flow.open(outcomeWindow(editor, { title, blocks: resultOf(session), backKey, again }));
    },
  });
  if (machine.game.clock === 'turns') flow.attempt(() => machine.loadBots());
}

function screenOf(editor: Editor, session: Session, backKey: string | undefined): PlayScreen {
  const screen = playScreen(editor.workshop.flow, session);
  const back = backButton(editor, 'Editor', { key: backKey });
  const file = { ...screen.file, label: 'Menu' };
  return { ...screen, heading: 'Play-test', best: undefined, isUnranked: false, back, file };
}

function resultOf({ machine, run, state, scene }: Session): Block[] {
  const { ranking } = run.mode;
  return [
    { kind: 'text', text: machine.cartridge.verdict(state, scene), tone: 'heading' },
    { kind: 'headline', caption: resultLabel(ranking), value: formatResult(run.status().result, ranking) },
    { kind: 'text', text: 'A play-test enters no score.', tone: 'muted' },
  ];
}
