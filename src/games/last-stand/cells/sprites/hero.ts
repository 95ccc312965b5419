// The hero, about the middle of the hit box. The trim (C), suit (B) and scarf (Y) are each player's own.
import { frames, sprite } from '../../../../draw/cells/dots.ts';

export const HERO_POSES = {
  level: frames(`
    ...CWW...  ...CWW...
    Y..WWCC..  .Y.WWCC..
    .YYYWW...  Y.YYWW...
    ..eBBWWWC  ..eBBWWWC
    ..eBBw...  ..eBBw...
    .OLB.B...  ..OB.B...
    .O.W.WW..  ...W.WW..`),
  climbing: frames(`
    ...CWW...  ...CWW...
    ...WWCC..  ...WWCC..
    .YYYWW...  .YYYWW...
    Y.eBBWWWC  .YeBBWWWC
    ..eBBw...  Y.eBBw...
    .OLBB....  .OLBB....
    .OOW.W...  ..OW.W...`),
  diving: frames(`
    Y..CWW...  .Y.CWW...
    .Y.WWCC..  .Y.WWCC..
    ..YYWW...  ..YYWW...
    ..eBBWWWC  ..eBBWWWC
    ..eBBw...  ..eBBw...
    ..OB.BW..  ...B.BW..
    ..W......  ..W......`),
};

/** The shield. */
export const BUBBLE = sprite(`
  ....SSSss....
  ..SS.....ss..
  .S.........s.
  .S.........s.
  S...........s
  s...........s
  s...........s
  .s.........s.
  .s.........s.
  ..ss.....ss..
  ....sssss....`);
