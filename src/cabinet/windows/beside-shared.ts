import type { Block } from '../../cartridge/dialog.ts';
import type { Board } from '../boards.ts';
import type { Flow } from '../flow.ts';
import type { BoardTabs } from '../league/board-tabs.ts';
import type { Machine } from '../machine.ts';
import type { ScoreEntry } from '../scores.ts';

/** For one window: puts the shared boards beside a local one, from whenever a leaderboard has answered. */
export function besideShared(flow: Flow, machine: Machine, played?: ScoreEntry): BoardTabs['blocks'] {
  let tabs: BoardTabs | undefined;
  return (board: Board, local: readonly Block[]) => {
    tabs ??= flow.league?.tabs(machine, played);
    return tabs?.blocks(board, local) ?? local;
  };
}
