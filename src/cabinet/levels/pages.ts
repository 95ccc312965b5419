import type { Button } from '../../cartridge/dialog.ts';
import { clamp } from '../../engine/geometry.ts';
import { button } from '../button.ts';

/** A whole number of rows, at two, three, four or six to a row. */
const PAGE_LENGTH = 36;

/** Shows a long list a page at a time. */
export class Pages {
  private page: number;

  /** It opens at the page that has this item. */
  constructor(index = 0) {
    this.page = Math.floor(index / PAGE_LENGTH);
  }

  /** The items on show, each with its place in the whole list. */
  of<Item>(items: readonly Item[]): [index: number, item: Item][] {
    this.page = clamp(this.page, 0, lastPageOf(items));
    const first = this.page * PAGE_LENGTH;
    return items.slice(first, first + PAGE_LENGTH).map((item, index) => [first + index, item]);
  }

  /** None where all fits on one page. The last page leads round to the first. */
  buttonsFor(items: readonly unknown[]): Button[] {
    const count = lastPageOf(items) + 1;
    if (count === 1) return [];
    const turn = (step: number) => (): void => {
      this.page = (this.page + step + count) % count;
    };
    return [
      button('<', turn(-1), { id: 'previous page', description: 'Previous page' }),
      button(`${this.page + 1}/${count} >`, turn(1), {
        id: 'next page',
        description: `Next page, from page ${this.page + 1} of ${count}`,
      }),
    ];
  }
}

function lastPageOf(items: readonly unknown[]): number {
  return Math.max(0, Math.ceil(items.length / PAGE_LENGTH) - 1);
}
