// The bosses, each as large as its box. X is what glows when it is about to attack.
import { frames } from '../../../../draw/cells/dots.ts';
import type { BossKind } from '../../rules/boss-kinds.ts';
import type { Poses } from './robots.ts';

const IRON_WARDEN: Poses = {
  calm: frames(`
    ...Y.........y...  ...Y.........y...
    ...YY.......yy...  ...YY.......yy...
    ....YppRwRRRy....  ....YppRwRRRy....
    ....pRRRwRRRr....  ....pRRRwRRRr....
    ....RXkkRkkXr....  ....RXkkRkkXr....
    ....RXXXRXXXr....  ....RXXXRXXXr....
    W...rRRRRRRrr...w  W...rRRRRRRrr...w
    wW..eOkOkOkOe..ww  wW..eOkOkOkOe..ww
    .ppR.eeeeeee.RRr.  .ppR.eeeeeee.RRr.
    pRRRrRRRRRRRrRRrr  pRRRrRRRRRRRrRRrr
    YkYkrRReeeRRrkyky  YkYkrRReeeRRrkyky
    .ee.rReYXYeRr.ee.  .ee.rReYYYeRr.ee.
    .ee.rReXXXeRr.ee.  .ee.rReYXYeRr.ee.
    YRRRrReYXYerr.Yy.  YRRRrReYYYerr.Yy.
    XRRr.rreeerr.RRrr  XRRr.rreeerr.RRrr
    Yrrr..wwwee..Rrrr  Yrrr..wwwee..Rrrr
    .....eeeeeee.W.w.  .....eeeeeee.W..w
    .....ww...we.W.w.  .....ww...we.W..w
    .....OL...LO.....  .....LL...LL.....
    .....OO...OO.....  .....OL...LO.....
    .................  ......O...O......`),
};

const LEVIATHAN: Poses = {
  calm: frames(`
    .........ww..W.......  .........ww..W.......
    ..........w.Ww......w  ..........w.Ww.......
    ........eeeWww.....Ww  ........eeeWww......w
    ....CCCTTTTTTTTt...Wt  ....CCCTTTTTTTTt...Ww
    ..CCTTTTTTTTTTTTTt.Tt  ..CCTTTTTTTTTTTTTtWTt
    CCTTkkXTTtTTTTTTTTTt.  CCTTkkXTTtTTTTTTTTTt.
    TTTTTXXTtTLkTLkTLkttO  TTTTTXXTtTLkTLkTLkttL
    .WkWkWkTtTTTTTTttttt.  .WkWkWkTtTTTTTTttttt.
    ..kWkWkWTttttttttt.tt  ..kWkWkWTtttttttttwtt
    ..WWWWWWWwwwwwwe....w  ..WWWWWWWwwwwwwe...ww
    .....wwwwwWWwe.......  .....wwwwwWWwe.......
    ...........Www.......  ............Www......`),
  roused: frames(`
    .........ww..W.......  .........ww..W.......
    ..........w.Ww......w  ..........w.Ww.......
    ...CCC..eeeWww.....Ww  ...CCC..eeeWww......w
    CCCTkkXTTTTTTTTt...Wt  CCCTkkXTTTTTTTTt...Ww
    TTTTTXXTTTTTTTTTTt.Tt  TTTTTXXTTTTTTTTTTtWTt
    WrWrWrTTTtTTTTTTTTTtO  WrWrWrTTTtTTTTTTTTTtL
    ..kkkrrTtTXkTXkTXkttL  ..kkkrrTtTXkTXkTXkttO
    ...kkXrTtTTTTTTtttttO  ...kkXrTtTTTTTTtttttL
    ..kkkrrWTttttttttt.tt  ..kkkrrWTtttttttttwtt
    .WrWrWWWWwwwwwwe....w  .WrWrWWWWwwwwwwe...ww
    .WWWWwwwwwWWwe.......  .WWWWwwwwwWWwe.......
    ...........Www.......  ............Www......`),
};

/** Its door is shut while it cannot be hurt. */
const FURNACE: Poses = {
  calm: frames(`
    ...O..........O...  ....O........O....
    ...LO........OL...  ...OL........LO...
    ...we..OOOo..we...  ...we..OOOo..we...
    ...we.wwwwee.we...  ...we.wwwwee.we...
    ...we.XkeekX.we...  ...we.XkeekX.we...
    ...we.XXeeXX.we...  ...we.XXeeXX.we...
    .YOOOwwwwwwweOOOo.  .YOOOwwwwwwweOOOo.
    YOOOowkekekeeOOOoo  YOOOowkekekeeOOOoo
    ooowwwwwwwwwweeooo  ooowwwwwwwwwweeooo
    .ewweeeeeeeeeeeee.  .ewweeeeeeeeeeeee.
    .ewwekkkkkkkkeWWe.  .ewwekkkkkkkkeWWe.
    .ewwekwwwwwekeWRe.  .ewwekwwwwwekeWRe.
    .ewwekododoekeeee.  .ewwekododoekeeee.
    .ewwekkkkkkkkeeee.  .ewwekkkkkkkkeeee.
    wwwweeeeeeeeeeewwe  wwwweeeeeeeeeeewwe
    YkYkeeeeeeeeeeykyk  YkYkeeeeeeeeeeykyk
    kYkYeYkYkYkYkekyky  kYkYeYkYkYkYkekyky
    .eee.eeeeeeee.eee.  .eee.eeeeeeee.eee.
    .....we....we.....  .....we....we.....
    .....OL....LO.....  .....LO....OL.....
    ......O....O......  .....O......O.....`),
  roused: frames(`
    ...O..........O...  ....O........O....
    ...LO........OL...  ...OL........LO...
    ...we..OOOo..we...  ...we..OOOo..we...
    ...we.wwwwee.we...  ...we.wwwwee.we...
    ...we.XkeekX.we...  ...we.XkeekX.we...
    ...we.XXeeXX.we...  ...we.XXeeXX.we...
    .YOOOwwwwwwweOOOo.  .YOOOwwwwwwweOOOo.
    YOOOowkekekeeOOOoo  YOOOowkekekeeOOOoo
    ooowwwwwwwwwweeooo  ooowwwwwwwwwweeooo
    .ewweeeeeeeeeeeee.  .ewweeeeeeeeeeeee.
    .ewwkkRkkkRkkeWWe.  .ewwkkkkRkkRkeWWe.
    .ewwkRORkRORkeRWe.  .ewwkRkRORROkeRWe.
    .ewwkOYOROYOkeeee.  .ewwkOROYOOYkeeee.
    .ewwkYLLYLLYkeeee.  .ewwkYLLYLLYkeeee.
    wwwweeeeeeeeeeewwe  wwwweeeeeeeeeeewwe
    YkYkeeeeeeeeeeykyk  YkYkeeeeeeeeeeykyk
    kYkYeYkYkYkYkekyky  kYkYeYkYkYkYkekyky
    .eee.eeeeeeee.eee.  .eee.eeeeeeee.eee.
    .....we....we.....  .....we....we.....
    .....OL....LO.....  .....LO....OL.....
    ......O....O......  .....O......O.....`),
};

const TEMPEST: Poses = {
  calm: frames(`
    wwWWeWWww.wwWWeWWww..  ..wWeWw.....wWeWw....
    ....e.........e......  ....e.........e......
    ...wwe.......wwe....R  ...wwe.......wwe....R
    ...LLLLLLLLLLLLYy..RR  ...LLLLLLLLLLLLYy..RR
    ..LYYYYYYYYYYkkYYy.Rr  ..LYYYYYYYYYYkkYYy.Rr
    .kkkkkkkkkYYkkYYYyeRr  .kkkkkkkkkYYkkYYYyeRr
    .kWXkkkXWkYkkkkYYyeww  .kWXkkkXWkYkkkkYYyeww
    .kkXXkXXkkYYkkYYYyeRr  .kkXXkXXkkYYkkYYYyeRr
    wYYYYYYYYYYkkYYYyy.Rr  wYYYYYYYYYYkkYYYyy.Rr
    eYWWkWWkWyYkYYyyy...r  eYWWkWWkWyYkYYyyy...r
    .ykkkkkkkyyyyyyy.....  .ykkkkkkkyyyyyyy.....
    ..WWkWWkWy..OOOo.....  ..WWkWWkWy..OOOo.....
    ...yyyyyy....Oo......  ...yyyyyy....Oo......
    .............WC......  .............CW......`),
};

const OVERMIND: Poses = {
  calm: frames(`
    .......wwYYww.......  .......wwwwww.......
    .....www....wwe.....  .....www....wwe.....
    ...ww..........ee...  ...YY..........YY...
    ..ww...VVVVVV...ee..  ..YY...VVVVVV...YY..
    ..w..VVVVVVVVVv..e..  ..w..VVVVVVVVVv..e..
    .w..VVVVVVVVVVvv..e.  .w..VVVVVVVVVVvv..e.
    .w..VVvvvvvvVVvv..e.  .w..VVvvvvvvVVvv..e.
    ww.VvvWWWWWWvvVvv.ee  ww.VvvWWWWWWvvVvv.ee
    w..vWWYYYYWWWWvvv..e  w..vWWYYYYWWWWvvv..e
    YwwWWYWkkYYWWWWwveeY  wwwWWYWkkYYWWWWwveee
    YwwWWYkkkYyWWWwwveeY  wwwWWYkkkYyWWWwwveee
    w..VWWYYyyWWWwwvv..e  w..VWWYYyyWWWwwvv..e
    ww.VVvWWWWWwwvvvv.ee  ww.VVvWWWWWwwvvvv.ee
    .w..VVvvvvvvvvvv..e.  .w..VVvvvvvvvvvv..e.
    .w..VVVVVVvvvvvv..e.  .w..VVVVVVvvvvvv..e.
    ..e..vvvvvvvvvv..e..  ..e..vvvvvvvvvv..e..
    ..ee...vvvvvv...ee..  ..YY...vvvvvv...YY..
    ...ee..........ee...  ...YY..........YY...
    .....eee....eee.....  .....eee....eee.....
    .......eeYYee.......  .......eeeeee.......`),
  roused: frames(`
    .......wwXXww.......  .......wwwwww.......
    .....www....wwe.....  .....www....wwe.....
    ...ww..........ee...  ...XX..........XX...
    ..ww...VVVVVV...ee..  ..XX...VVVVVV...XX..
    ..w..VVvvvvvvVv..e..  ..w..VVvvvvvvVv..e..
    .w..VvWWWWWWWvvv..e.  .w..VvWWWWWWWvvv..e.
    .w..vWWXXXWWWWvv..e.  .w..vWWXXXWWWWvv..e.
    ww.vWWXXkXXWWwWvv.ee  ww.vWWXXkXXWWwWvv.ee
    w..WWXXXkXXXWWwwv..e  w..WWXXXkXXXWWwwv..e
    XwwWWXXkkkXXWWWwveeX  wwwWWXXkkkXXWWWwveee
    XwwWWXXkkkXXWwwwveeX  wwwWWXXkkkXXWwwwveee
    w..WWXXXkXXXWWwwv..e  w..WWXXXkXXXWWwwv..e
    ww.vWWXXkXXWWwwvv.ee  ww.vWWXXkXXWWwwvv.ee
    .w..vWWXXXWWwwvv..e.  .w..vWWXXXWWwwvv..e.
    .w..VvWWWWwwwvvv..e.  .w..VvWWWWwwwvvv..e.
    ..e..vvvvvvvvvv..e..  ..e..vvvvvvvvvv..e..
    ..ee...vvvvvv...ee..  ..XX...vvvvvv...XX..
    ...ee..........ee...  ...XX..........XX...
    .....eee....eee.....  .....eee....eee.....
    .......eeXXee.......  .......eeeeee.......`),
};

export const BOSS_POSES: Readonly<Record<BossKind, Poses>> = {
  'iron-warden': IRON_WARDEN,
  leviathan: LEVIATHAN,
  furnace: FURNACE,
  tempest: TEMPEST,
  overmind: OVERMIND,
};
