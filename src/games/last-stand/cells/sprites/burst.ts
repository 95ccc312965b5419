import { frames } from '../../../../draw/cells/dots.ts';

/** A small robot's end. At this size a drawn star reads better than a computed one. */
export const BURST = frames(`
  .........  r...O...r  r.......r
  ....Y....  .O.rYr.O.  ...o.o...
  ..L.L.L..  ..OYLYO..  ..O...O..
  ...LWL...  .rYLLLYr.  .o.....o.
  .YLWWWLY.  OYLLWLLYO  r.......r
  ...LWL...  .rYLLLYr.  .o.....o.
  ..L.L.L..  ..OYLYO..  ..O...O..
  ....Y....  .O.rYr.O.  ...o.o...
  .........  r...O...r  r.......r`);

/** A rocket's, or a mite's. */
export const PUFF = frames(`
  ..Y..  O...O
  .YLY.  ..o..
  YLWLY  .o.o.
  .YLY.  ..o..
  ..Y..  O...O`);
