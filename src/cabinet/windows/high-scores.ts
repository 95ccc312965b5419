import type { Dialog } from '../../cartridge/dialog.ts';
import { modeOf } from '../../engine/setup.ts';
import { type Board, boardKey, boardName, mainBoard } from '../boards.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { formatResult } from '../format.ts';
import { recordsOf } from '../logbook.ts';
import type { Machine } from '../machine.ts';
import { importWindow, scoreTaker } from './import.ts';
import { saveLog } from './save-log.ts';
import { scoreTable } from './score-table.ts';

export function highScoresWindow(flow: Flow, machine: Machine): Window {
  const opening = flow.session?.board ?? machine.board;
  let shown = opening;
  flow.attempt(() => machine.scores.refresh());

  const { importsScores, levelOf, menu } = machine.cartridge;
  const buttons = [button('Close', flow.close, { isPrimary: true })];
  if (importsScores) buttons.push(button('Import', () => flow.open(importWindow(flow, machine))));
  if (levelOf) buttons.push(button('Save to file', () => flow.attempt(() => saveLog(flow, machine))));

  function describe(): Dialog {
    const boards = boardsOf(machine, opening);
    return {
      id: 'scores',
      title: menu?.scores ?? 'High Scores',
      size: 'large',
      header: {
        kind: 'choice',
        id: 'board',
        label: 'Board',
        shape: 'tabs',
        options: [...boards].map(([id, board]) => ({
          id,
          label: boardName(board, modeOf(machine.game, board.mode), machine.cartridge.modes[board.mode]),
        })),
        chosen: boardKey(shown),
        choose: (id) => {
          shown = boards.get(id) ?? shown;
        },
        submit: flow.close,
      },
      ...columnsOf(machine, shown),
      buttons,
      focus: 'board',
      close: flow.close,
    };
  }
  return { address: 'scores', describe, takeFiles: importsScores ? scoreTaker(flow, machine) : undefined };
}

/** Each mode's main board, then every other that has an entry. */
function boardsOf({ game, scores }: Machine, opening: Board): Map<string, Board> {
  const boards = [...game.modes.map(mainBoard), opening, ...scores.boards()];
  const known = boards.filter((board) => game.modes.some((mode) => mode.id === board.mode));
  return new Map(known.map((board) => [boardKey(board), board]));
}

function columnsOf({ game, scores, cartridge }: Machine, board: Board): Pick<Dialog, 'aside' | 'blocks'> {
  const { ranking } = modeOf(game, board.mode);
  const ranked = scores.ranked(board, ranking);
  const [best] = ranked;
  if (!best) {
    return {
      blocks: [
        { kind: 'text', text: 'No scores yet. The first place is yours for the taking.', tone: 'muted' },
      ],
    };
  }
  const table = scoreTable(ranked, ranking);
  const records = recordsOf(scores, ranked, ranking);
  return {
    aside: [
      { kind: 'headline', caption: `Best: ${best.name}`, value: formatResult(best.result, ranking) },
      {
        kind: 'picture',
        gameId: game.id,
        picture: best.picture,
        description: `The end of the run by ${best.name}`,
      },
    ],
    blocks: cartridge.levelOf ? [{ kind: 'text', text: records.join('\n') }, table] : [table],
  };
}
