import { formatMoment, formatResult, resultLabel } from '../../cabinet/format.ts';
import type { Ranking } from '../../engine/game.ts';
import type { Entry } from '../../server/store/store.ts';
import { print, printJson } from '../output.ts';
import { table } from './table.ts';

export function listEntries(title: string, entries: readonly Entry[], ranking: Ranking, json = false): void {
  if (json) {
    for (const entry of entries) printJson(entry);
  } else if (entries.length === 0) {
    print(`${title}: no runs yet`);
  } else {
    const rows = entries.map(({ rank, result, date, id, bot, name }) => [
      String(rank),
      formatResult(result, ranking),
      formatMoment(new Date(date)),
      id,
      bot ? 'bot' : '',
      name,
    ]);
    print(`${title}${ranking.order === 'lowest' ? ', lowest first' : ''}`);
    print(table(['Rank', resultLabel(ranking), 'Received', 'Run', 'Bot', 'Name'], rows));
  }
}
