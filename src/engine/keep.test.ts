import { expect, test } from 'vitest';
import { keepWhere } from './keep.ts';

test('it drops what fails, keeps the order, and asks about each item once', () => {
  const items = [1, 2, 2, 3, 4, 5, 6];
  const asked: number[] = [];
  keepWhere(items, (item) => {
    asked.push(item);
    return item % 2 === 1;
  });
  expect(items).toEqual([1, 3, 5]);
  expect(asked).toEqual([1, 2, 2, 3, 4, 5, 6]);
});
