/**
 * Drops the items that fail a test, in place and in order, so a list that is sifted every tick makes
 * no garbage. The test may change its item, but must not read the list.
 */
export function keepWhere<Item>(items: Item[], isKept: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) {
    if (!isKept(item)) continue;
    if (items[kept] !== item) items[kept] = item;
    kept += 1;
  }
  while (items.length > kept) items.pop();
}
