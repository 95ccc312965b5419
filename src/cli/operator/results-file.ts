// A contest's results as CSV (RFC 4180), for a spreadsheet.
import { formatResult } from '../../cabinet/format.ts';
import type { Ranking } from '../../engine/game.ts';
import type { Entry } from '../../server/store/store.ts';
import type { OutputKind } from '../write-over.ts';

/** Without it, Excel reads the file in the computer's old code page. */
const BYTE_ORDER_MARK = '\ufeff';
const HEADER = `${BYTE_ORDER_MARK}Rank,Name,Result,Score,Bot,Received (UTC),Run\r\n`;
/**
 * Where a formula could begin, full-width signs included. A spreadsheet that splits lines at semicolons, as in
 * much of Europe, starts a cell after each one, whatever the quotes.
 */
const FORMULA_START = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** A file to which a column has been added is the operator's own work, and is not replaced. */
export const RESULTS_FILE: OutputKind = {
  name: "a contest's results",
  begins: (bytes) => Buffer.from(bytes).toString().startsWith(HEADER),
};

export function resultsFile(entries: readonly Entry[], ranking: Ranking): Uint8Array {
  const rows = entries.map(({ rank, name, result, score, bot, date, id }) => [
    rank,
    textCell(name),
    formatResult(result, ranking),
    score,
    bot ? 'yes' : 'no',
    dateCell(date),
    id,
  ]);
  return Buffer.from(HEADER + rows.map((cells) => `${cells.join(',')}\r\n`).join(''));
}

function textCell(text: string): string {
  return `"${text.replace(FORMULA_START, "'").replaceAll('"', '""')}"`;
}

/** Spreadsheets take "2030-01-31 15:30:00" as a time, but the ISO form as text. */
function dateCell(instant: string): string {
  return instant.replace('T', ' ').replace(/\.\d+Z$/, '');
}
