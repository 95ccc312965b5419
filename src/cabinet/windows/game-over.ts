import type { Dialog, Text } from '../../cartridge/dialog.ts';
import type { Ranking } from '../../engine/game.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { formatResult, resultLabel } from '../format.ts';
import { restart, toTitle } from '../moves.ts';
import type { ScoreEntry } from '../scores.ts';
import type { Session } from '../session.ts';
import { highScoresWindow } from './high-scores.ts';
import { scoreTable } from './score-table.ts';

export const GAME_OVER_ADDRESS = 'over';

export function gameOverWindow(flow: Flow, { machine, run }: Session, entry: ScoreEntry): Window {
  const { ranking } = run.mode;
  const leave = (): void => toTitle(flow, machine);
  flow.attempt(() => machine.scores.refresh());

  function describe(): Dialog {
    const ranked = machine.scores.ranked(entry.board, ranking);
    return {
      id: 'over',
      title: entry.outcome === 'won' ? 'You Win!' : 'Game Over',
      size: 'large',
      aside: [
        { kind: 'text', text: machine.cartridge.verdict(run.state), tone: 'heading' },
        { kind: 'headline', caption: resultLabel(ranking), value: formatResult(entry.result, ranking) },
        againstBest(entry, ranked, ranking),
        { kind: 'text', text: `Reached: ${entry.progress}`, tone: 'muted' },
      ],
      blocks: [scoreTable(ranked, ranking, entry.id)],
      buttons: [
        button('Play Again', () => restart(flow, machine), { isPrimary: true, icon: 'restart', key: 'KeyR' }),
        button('High Scores', () => flow.open(highScoresWindow(flow, machine))),
        button('Main Menu', leave),
      ],
      focus: 'Play Again',
      close: leave,
    };
  }
  return { address: GAME_OVER_ADDRESS, describe };
}

function againstBest(entry: ScoreEntry, ranked: readonly ScoreEntry[], ranking: Ranking): Text {
  if (entry.board.assisted)
    return { kind: 'text', text: 'Unranked: kept on a board of its own.', tone: 'warning' };
  const rival = ranked.find(({ id }) => id !== entry.id);
  if (!rival) return { kind: 'text', text: 'The first on this board!', tone: 'good' };
  const best = formatResult(rival.result, ranking);
  const gap = formatResult(Math.abs(entry.result - rival.result), ranking);
  if (rival.result === entry.result)
    return { kind: 'text', text: `Level with the best, ${best}.`, tone: 'good' };
  if (ranked[0] === rival) return { kind: 'text', text: `${gap} behind the best, ${best}.` };
  return { kind: 'text', text: `New best! It was ${best}.`, tone: 'good' };
}
