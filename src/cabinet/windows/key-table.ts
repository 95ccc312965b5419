import type { Table } from '../../cartridge/dialog.ts';

/** In each row, what is done and the actions that do it. */
export type KeyLegend = readonly (readonly [deed: string, ...actions: string[]])[];

/** An em space, which a page does not collapse. */
const BETWEEN_KEYS = '\u2003';

/** A row is left out where none of its actions has a label. */
export function keyTable(legend: KeyLegend, labelOf: (action: string) => string | undefined): Table {
  return {
    kind: 'table',
    columns: [
      { title: 'To do this', align: 'left' },
      { title: 'Press', align: 'right' },
    ],
    rows: legend.flatMap(([deed, ...actions]) => {
      const labels = actions.flatMap((action) => labelOf(action) ?? []);
      return labels.length === 0 ? [] : [{ cells: [deed, labels.join(BETWEEN_KEYS)], isMarked: false }];
    }),
  };
}
