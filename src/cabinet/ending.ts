import type { Flow } from './flow.ts';
import { cleanName } from './names.ts';
import { isRanked, type ScoreEntry } from './scores.ts';
import type { Session } from './session.ts';
import { gameOverWindow, resultBlocks } from './windows/game-over.ts';
import { playerWindow } from './windows/player.ts';

/** Shows how a run ended, and over that asks what its score still needs: a name, and leave to send it. */
export function conclude(flow: Flow, session: Session, entry: ScoreEntry): void {
  const { machine } = session;
  const { ranking } = session.run.mode;
  flow.show([gameOverWindow(flow, session, entry)]);
  if (cleanName(flow.settings.current.player) !== '' || !isRanked(entry, ranking)) {
    flow.league?.conclude(machine, entry);
    return;
  }
  const sign = (name: string): void => {
    machine.scores.rename(entry.id, name);
    flow.league?.conclude(machine, { ...entry, name });
  };
  flow.open(playerWindow(flow, resultBlocks(session, entry), sign));
}
