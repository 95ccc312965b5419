import type { Choice, Dialog, Text } from '../../cartridge/dialog.ts';
import type { Mode } from '../../engine/game.ts';
import { modeOf } from '../../engine/setup.ts';
import { capitalised } from '../../formats/words.ts';
import { type Board, boardKey, boardTraits, mainBoard } from '../boards.ts';
import { button } from '../button.ts';
import type { Flow, Window } from '../flow.ts';
import { formatResult } from '../format.ts';
import { recordsOf } from '../logbook.ts';
import type { Machine } from '../machine.ts';
import { besideShared } from './beside-shared.ts';
import { importWindow, scoreTaker } from './import.ts';
import { saveLog } from './save-log.ts';
import { raceButton, watchButton } from './score-replays.ts';
import { scoreTable } from './score-table.ts';

const MAIN_BOARD = 'Ranked';
const ROW_HINT: Text = { kind: 'text', text: 'Choose a row to watch that run.', tone: 'muted' };

export function highScoresWindow(flow: Flow, machine: Machine): Window {
  const opening = flow.session?.board ?? machine.board;
  let shown = opening;
  flow.attempt(() => Promise.all([machine.scores.refresh(), machine.library.refresh()]));

  const { importsScores, levelOf, menu } = machine.cartridge;
  const buttons = [button('Close', flow.close, { isPrimary: true })];
  if (importsScores) buttons.push(button('Import', () => flow.open(importWindow(flow, machine))));
  if (levelOf) buttons.push(button('Save to file', () => flow.attempt(() => saveLog(flow, machine))));

  const withShared = besideShared(flow, machine);

  function describe(): Dialog {
    const { game, cartridge } = machine;
    const mode = modeOf(game, shown.mode);
    const boards = boardsOf(machine, mode, opening);
    const modeTabs = game.modes.map(({ id }) => ({ id, label: machine.modeName(id) }));
    const boardTabs = [...boards].map(([id, board]) => {
      const contentName = machine.library.nameOf(board.content);
      const traits = boardTraits(board, mode, cartridge.modes[mode.id], contentName);
      // The name of a player's file keeps its own case.
      return { id, label: (contentName ? traits : capitalised(traits)) || MAIN_BOARD };
    });
    const chooseMode = (id: string): void => {
      const next = modeOf(game, id);
      [shown = mainBoard(next)] = boardsOf(machine, next, opening).values();
    };
    const chooseBoard = (id: string): void => {
      shown = boards.get(id) ?? shown;
    };
    const tabs = { kind: 'choice', shape: 'tabs', submit: flow.close } as const;
    const hasChoice = boards.size > 1 || boardTabs.some(({ label }) => label !== MAIN_BOARD);
    const chooser: Choice = {
      ...tabs,
      id: 'board',
      label: 'Board',
      options: boardTabs,
      chosen: boardKey(shown),
      choose: chooseBoard,
    };
    const best = machine.scores.ranked(shown, mode.ranking).find(({ unverified }) => !unverified);
    const { aside, blocks } = columnsOf(flow, machine, shown);
    return {
      id: 'scores',
      title: menu?.scores ?? 'High Scores',
      size: 'large',
      header: { ...tabs, id: 'mode', label: 'Mode', options: modeTabs, chosen: mode.id, choose: chooseMode },
      aside,
      blocks: [...(hasChoice ? [chooser] : []), ...withShared(shown, blocks)],
      buttons: best ? [...buttons, raceButton(flow, machine, best)] : buttons,
      focus: 'mode',
      close: flow.close,
    };
  }
  return { address: 'scores', describe, takeFiles: importsScores ? scoreTaker(flow, machine) : undefined };
}

/** The mode's main board, if it has one, and then every other that is wanted or has an entry. */
function boardsOf({ scores }: Machine, mode: Mode, opening: Board): Map<string, Board> {
  const main = mode.ranking.isBySeed ? [] : [mainBoard(mode)];
  const boards = [...main, opening, ...scores.boards()].filter((board) => board.mode === mode.id);
  return new Map(boards.map((board) => [boardKey(board), board]));
}

function columnsOf(flow: Flow, machine: Machine, board: Board): Pick<Dialog, 'aside' | 'blocks'> {
  const { game, scores, cartridge } = machine;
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
  const table = scoreTable(cartridge, ranked, ranking, {
    buttonOf: (entry) => watchButton(flow, machine, entry),
  });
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
    blocks: cartridge.levelOf
      ? [{ kind: 'text', text: records.join('\n') }, table, ROW_HINT]
      : [table, ROW_HINT],
  };
}
