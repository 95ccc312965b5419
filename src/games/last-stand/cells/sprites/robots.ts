// The robots, each about the middle of its box. X is what glows when it is about to attack.
import type { Steps } from '../../../../draw/cells/animation.ts';
import { frames, type Sprite } from '../../../../draw/cells/dots.ts';
import type { RobotKind } from '../../rules/robot-kinds.ts';

/** An enemy's frames at rest, and while it warns or attacks if it then looks different. */
export interface Poses {
  readonly calm: Steps<Sprite>;
  readonly roused?: Steps<Sprite>;
}

export const ROBOT_POSES: Readonly<Record<RobotKind, Poses>> = {
  drone: {
    calm: frames(`
      ..RRR..  ..RRR..
      .RWRRR.  .RWRRR.
      .WkWRRO  .WkWRRL
      .RWRRR.  .RWRRR.
      ..rrr..  ..rrr..`),
  },
  rotor: {
    calm: frames(`
      .wwewW.  ..Wew..
      .LYYYy.  .LYYYy.
      .kYkYy.  .kYkYy.
      .YYYyy.  .YYYyy.
      .W.W.w.  .W.W.w.`),
    roused: frames(`
      .wwewW.  ..Wew..
      .LYYYy.  .LYYYy.
      .XYXYy.  .XYXYy.
      .kkkyy.  .kkkyy.
      .YYYyw.  .YYYyw.`),
  },
  shark: {
    calm: frames(`
      ....w...  ....w...
      .VVVVV.w  .VVVVV..
      VVkVVvvO  VVkVVvvw
      .W.Wvv.w  .W.Wvv.w`),
    roused: frames(`
      .VVVw..w  .VVVw..w
      VVXVVVvL  VVXVVVvO
      W.W.VvvO  W.W.VvvL
      .vvvv..w  .vvvv..w`),
  },
  bulwark: {
    calm: frames(`
      ..W....  ..W....
      .WwTTt.  .WwTTt.
      .WwkTtO  .WwkTtL
      .WwTTtO  .WwTTtL
      .Wwttt.  .Wwttt.
      ..w....  ..w....`),
    roused: frames(`
      .WWw...  .WWw...
      ...TTt.  ...TTt.
      ..XXTtO  ..XXTtL
      ..XXTtO  ..XXTtL
      ...ttt.  ...ttt.
      .Www...  .Www...`),
  },
  splitter: {
    calm: frames(`
      .GeG.  GG.Gg
      GWeWg  GWeWg
      Gkekg  Gkekg
      GGegg  GGegg
      .g.g.  g...g`),
  },
  mite: {
    calm: frames(`
      .G.  G.G
      GkG  GkG
      g.g  .g.`),
  },
  mine: {
    calm: frames(`
      W.w.w  ..W..
      .wee.  .wee.
      weRee  WeRew
      .eee.  .eee.
      w.e.e  ..w..`),
    roused: frames(`
      W.W.W  W.W.W
      .XXX.  .XXX.
      WXLXW  WXkXW
      .XXX.  .XXX.
      W.W.W  W.W.W`),
  },
  carrier: {
    calm: frames(`
      .....wWw...w.  ......W....w.
      ...LOOOOOOOo.  ...LOOOOOOOo.
      ..OOOOOOOOOeO  ..OOOOOOOOOeL
      .CCkOkOkOOoeL  .CCkOkOkOOoeO
      .OOOOOOOoooeO  .OOOOOOOoooeL
      ..ooYkYkYooo.  ..ooYkYkYooo.
      ....eeeee..w.  ....eeeee..w.`),
    roused: frames(`
      .....wWw...w.  ......W....w.
      ...LOOOOOOOo.  ...LOOOOOOOo.
      ..OOOOOOOOOeO  ..OOOOOOOOOeL
      .XXkOkOkOOoeL  .XXkOkOkOOoeO
      .OOOOOOOoooeO  .OOOOOOOoooeL
      ..oeXXXXXeoo.  ..oeXXXXXeoo.
      ..ee.....eew.  ..ee.....eew.`),
  },
  warden: {
    calm: frames(`
      .Y.....y.  .Y.....y.
      .YpRRRRy.  .YpRRRRy.
      ..RLRLr..  ..RLRLr..
      ..RRRRr..  ..RRRRr..
      W.eWkWe.w  W.eWkWe.w
      pRRRRRRRr  pRRRRRRRr
      R.RRYRr.r  R.RRLRr.r
      W.rRRrr.w  R.rRRrr.r
      ..ee.ee..  W.ee.ee.w
      ..OL.LO..  ...O.O...`),
  },
};

/** The plain drone, one with fins, one with a visor and one with claws. */
export const DRONE_BUILDS: readonly Poses[] = [
  ROBOT_POSES.drone,
  {
    calm: frames(`
      ...OOo.  ...OOo.
      .OWOOo.  .OWOOo.
      OWkWOeY  OWkWOeL
      .OWOOo.  .OWOOo.
      ...ooo.  ...ooo.`),
  },
  {
    calm: frames(`
      ...w...  ...L...
      .VVVVv.  .VVVVv.
      .LkLVvO  .LkLVvL
      .VVVvv.  .VVVvv.
      ..v.v..  ..v.v..`),
  },
  {
    calm: frames(`
      W.GGG..  .WGGG..
      .GWGGg.  .GWGGg.
      ..kWGgO  ..kWGgL
      .GWGgg.  .GWGgg.
      w.ggg..  .wggg..`),
  },
];
