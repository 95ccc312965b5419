import { type Board, boardKey, boardName, mainBoard } from '../cabinet/boards.ts';
import { dateOf, formatResult } from '../cabinet/format.ts';
import type { ScoreBook, ScoreEntry } from '../cabinet/scores.ts';
import type { Cartridge, Listing } from '../cartridge/cartridge.ts';
import type { Mode, Ranking } from '../engine/game.ts';
import { print, printJson } from './output.ts';

const TOP_ENTRIES = 10;

/** People get each board's top ten; programs get every entry. */
export async function listScores(listing: Listing, book: ScoreBook, json: boolean): Promise<void> {
  const { game, modes, resultParts = [] } = await listing.cartridge();
  const boards = game.modes.flatMap((mode) => boardsOf(book, mode).map((board) => ({ mode, board })));
  if (boards.length === 0 && !json) print(`${listing.name}: no scores yet`);
  for (const { mode, board } of boards) {
    const entries = book.ranked(board, mode.ranking);
    if (json) {
      for (const [index, entry] of entries.entries()) printJson(fieldsOf(listing.id, index + 1, entry));
    } else {
      const order = mode.ranking.order === 'lowest' ? ', lowest first' : '';
      print(`${listing.name}: ${boardName(board, mode, modes[mode.id])}${order}`);
      print(`${table(entries.slice(0, TOP_ENTRIES), mode.ranking, resultParts)}\n`);
    }
  }
}

/** The main board comes first. */
function boardsOf(book: ScoreBook, mode: Mode): Board[] {
  const order = (board: Board): string =>
    boardKey(board) === boardKey(mainBoard(mode)) ? '' : boardKey(board);
  return book
    .boards()
    .filter((board) => board.mode === mode.id)
    .sort((first, second) => order(first).localeCompare(order(second)));
}

function fieldsOf(game: string, rank: number, entry: ScoreEntry): object {
  const { board, name, score, result, outcome, progress, date, id, unverified = false } = entry;
  return { game, ...board, rank, name, score, result, outcome, progress, date, id, unverified };
}

/** The name goes last, so that wide characters in it push no column aside. */
function table(
  entries: readonly ScoreEntry[],
  ranking: Ranking,
  parts: NonNullable<Cartridge['resultParts']>,
): string {
  const resultOf = (entry: ScoreEntry): string => formatResult(entry.result, ranking);
  const resultWidth = Math.max(...entries.map((entry) => resultOf(entry).length));
  const rankWidth = String(TOP_ENTRIES).length;
  const lines = entries.map((entry, index) => {
    const rank = String(index + 1).padStart(rankWidth);
    const details = parts.map(({ title, textOf }) => `${title} ${textOf(entry).padStart(resultWidth)}`);
    return [`${rank}.`, resultOf(entry).padStart(resultWidth), ...details, dateOf(entry), entry.name].join(
      '  ',
    );
  });
  return lines.join('\n');
}
