import type { Cartridge } from '../../cartridge/cartridge.ts';
import type { Button, Table } from '../../cartridge/dialog.ts';
import type { Ranking } from '../../engine/game.ts';
import { dateOf, formatResult, resultLabel } from '../format.ts';
import type { ScoreEntry } from '../scores.ts';

const PLACES_SHOWN = 10;

interface Extras {
  readonly markedId?: string;
  /** What pressing a row does. */
  buttonOf?(entry: ScoreEntry): Button;
}

type Column = Table['columns'][number] & { textOf(entry: ScoreEntry, place: number): string };

/** The top ten. A marked run that did not place follows beneath them. */
export function scoreTable(
  { resultParts = [] }: Pick<Cartridge, 'resultParts'>,
  ranked: readonly ScoreEntry[],
  ranking: Ranking,
  { markedId, buttonOf }: Extras = {},
): Table {
  // Just after a run, how its result came about matters more than when the others were made.
  const isJustPlayed = markedId !== undefined;
  const columns: Column[] = [
    { title: '#', align: 'right', textOf: (_, place) => String(place) },
    { title: 'Name', align: 'grows', textOf: ({ name }) => name },
    { title: 'Date', align: 'left', isOptional: isJustPlayed, textOf: dateOf },
    ...resultParts.map((part): Column => ({ ...part, align: 'right', isOptional: !isJustPlayed })),
    { title: resultLabel(ranking), align: 'right', textOf: ({ result }) => formatResult(result, ranking) },
  ];
  const rows = ranked.flatMap((entry, index) => {
    const isMarked = entry.id === markedId;
    if (index >= PLACES_SHOWN && !isMarked) return [];
    const cells = columns.map(({ textOf }) => textOf(entry, index + 1));
    return [{ cells, isMarked, button: entry.unverified ? undefined : buttonOf?.(entry) }];
  });
  return { kind: 'table', columns, rows };
}
