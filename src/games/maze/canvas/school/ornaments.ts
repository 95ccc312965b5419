// Small things that more than one look has.
import { frames, grid } from '../../../../draw/letter-grid.ts';

export const CLOCK = grid(`
  ...nnnn...
  .nnwwwwnn.
  .nwwkwwwn.
  nwwwkwwwln
  nwwwkwwwln
  nwwwkkrwln
  nwwwwwwwln
  .nwwwwwln.
  .nnllllnn.
  ...nnnn...`);

export const TROPHY = grid(`
  tttttttttttt
  tnnnnnnnnCnT
  tnoYyyyyonCT
  tnoYyyyyonnT
  tnnoYyyonnnT
  tnnnnyonnnnT
  tnnnnyonnnnT
  tnnnYyyonnnT
  tnnhhhhhhnnT
  TTTTTTTTTTTT`);

export const EXTINGUISHER = grid(`
  ..kkk..
  .kdlgk.
  kd.rk..
  k.prrR.
  k.prrR.
  k.wwwl.
  ..prrR.
  ..prrR.
  ..rrRR.
  ..kkkk.`);

/** What stands in a corridor. */
export const PLANTS = frames(`
  .....e..E..... ......ee......
  ..e..eE.EF.E.. ...eeeeEEE....
  ..eE.eEEF.EF.. ..eepeEEEEEF..
  e..eEeEEFEEF.F .eeeEEEEpEEFF.
  eEe.eEEFEEFEFF .eEEEEEEEEFFF.
  .EEeEeEFEFFFF. eEEpEEEFEFFpFF
  ..EEEEFFFFFF.. .EEEEFEFFFFFF.
  .FEFFFFFFFFFF. ..FFFFFFFFFF..
  .sSSSSSSSSttT. lllllllllllggd
  .SttttttttTTT. lggggggggggddd
  ..hhhhhhhhhh.. .nnnnnnnnnnnn.
  ..SttttttTTT.. .lggggggggddd.
  ..SttttttTTT.. .lggggggggddd.
  ...tttttTTT... .gdddddddddnn.`);
