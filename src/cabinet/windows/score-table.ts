import type { Table } from '../../cartridge/dialog.ts';
import type { Ranking } from '../../engine/game.ts';
import { dateOf, formatResult, resultLabel } from '../format.ts';
import type { ScoreEntry } from '../scores.ts';

const PLACES_SHOWN = 10;

/** The top ten. A marked run that did not place follows beneath them. */
export function scoreTable(ranked: readonly ScoreEntry[], ranking: Ranking, markedId?: string): Table {
  const rows = ranked.map((entry, index) => ({
    cells: [String(index + 1), entry.name, dateOf(entry), formatResult(entry.result, ranking)],
    isMarked: entry.id === markedId,
  }));
  return {
    kind: 'table',
    columns: [
      { title: '#', align: 'right' },
      { title: 'Name', align: 'grows' },
      { title: 'Date', align: 'left' },
      { title: resultLabel(ranking), align: 'right' },
    ],
    rows: rows.filter((row, index) => index < PLACES_SHOWN || row.isMarked),
  };
}
