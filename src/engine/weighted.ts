import { type Random, randomInteger } from './random.ts';

/** An item and its whole-number weight. */
export type Weighted<Item> = readonly [item: Item, weight: number];

/** Each item is as likely as its share of the total weight. One draw, however long the table. */
export function pickWeighted<Item>(random: Random, table: readonly Weighted<Item>[]): Item {
  let total = 0;
  for (const entry of table) total += entry[1];
  let ticket = randomInteger(random, 0, total - 1);
  for (const entry of table) {
    ticket -= entry[1];
    if (ticket < 0) return entry[0];
  }
  throw new RangeError('There is nothing to pick from');
}
