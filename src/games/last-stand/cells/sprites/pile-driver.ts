import { sprite } from '../../../../draw/cells/dots.ts';

/** What comes down in a slam: a red-hot block of steel, as large as the place that it strikes. */
export const PILE_DRIVER = sprite(`
  WWWWWWWWWWWWWw
  Wwwwwwwwwwwwee
  Wwkwwwwwwwwkee
  Wwwwwwwwwwwwee
  YYkkYYkkYYkkyy
  YkkYYkkYYkkYyk
  Wwwwwwwwwwwwee
  Wwkwwwwwwwwkee
  weeeeeeeeeeeee
  RRrRRRRrRRRRrr
  ORROORROORROOR
  YOOYYOOYYOOYYO
  LYYLLYYLLYYLLY
  .LL..LL..LL..L`);
