import { mirroredInLight, overlaid, stacked, swapped } from '../../../../draw/canvas/pixel-grid.ts';
import { frames, type Grid, grid } from '../../../../draw/letter-grid.ts';
import type { Poses } from './reel.ts';

const LIT_COLUMNS = 9;

const HEAD = grid(`
  ......Y...........Y.
  ......YY.....Y....YY
  ......Yy.....Yy...Yy
  .......Yy....Yy..Yyy
  .......Yyy...yyo.yyo
  ........yyo.vvvvvvvv
  ........yovvvpppvvvv
  .........vvppvvvvvVm
  ........vvpvvvvvvVmm
  ........vpvvVvvvvVmY
  .......vvvvvvVvvvvVm
  ......VvvvkkvvVvvvvV
  ......UVvvkYkkvvvvvv
  .......VvvkYYYkkvVvv
  .......VVvvkYrYYkVVv
  .......VVvvvkkkkkvvv
  ........VVvvvvvvvvvv`);

const SNARL = grid(`
  ........UVVvkkkkkkkk
  .......UUVVkwwkwkkwk
  .......VUVVkwkkRRRRR
  .......VUUVkwkRRrrrr
  .......VVUVkkkwRwRRw
  .........UVVkkwkwkkw`);

const ROAR = grid(`
  ........UVVkwwkwwkww
  .......UUVkkwwkwkkwk
  .......VUVkkwkkkkRRR
  .......VUVkkkkRRRrrr
  .......VUVkkkRRrrAaa
  .......VUVkwkRRrAaaY
  .......VVUkwkkwRwAaw
  .........UVwwkwkwkkw`);

const [STANDING, STEPPING = STANDING] = frames(`
  .....vV..UUVVVVVVVVV ....vvV..UUVVVVVVVVV
  .....vV.VVUUUUVVVVVV ...vV...VVUUUUVVVVVV
  ....vV..vV.UUUUUUUUU ...vV...vV.UUUUUUUUU
  ....vV..vV...UUMmMUU ...w.....vV..UUmYmUU
  ....w...vV.....UUUUU .........w.....UUUUU
  ........w........... ....................`);

const [CLAW, RAISED = CLAW] = frames(`
  ..vvv.. ..l....
  .vppvv. .l..l..
  vpvvvVV wl..wl.
  vpvvVUU ww..ww.
  vvvVU.. ww.VVw.
  vvvVU.. vvVvvV.
  vvVVU.. vpvvvV.
  vvvvV.. vvvvV..
  vpvvvV. vvVVU..
  vvVvvV. vpvVU..
  ww.VVw. vpvVU..
  ww..ww. vpvvVU.
  wl..wl. vvvvvVV
  .l..l.. .vvvVVU
  ..l.... ..VVUU.`);

function queen(mouth: Grid, legs: Grid, claw: Grid, shoulder: number): Grid {
  return mirroredInLight(overlaid(stacked(HEAD, mouth, legs), claw, 0, shoulder), LIT_COLUMNS);
}

export const HIVE_QUEEN: Poses = {
  walk: [queen(SNARL, STANDING, CLAW, 9), queen(SNARL, STEPPING, CLAW, 8)],
  ready: swapped(queen(SNARL, STANDING, RAISED, 0), 'mY'),
  attack: queen(ROAR, STANDING, CLAW, 13),
};
