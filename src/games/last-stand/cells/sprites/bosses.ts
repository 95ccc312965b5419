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

/** Its door is shut, and its hammers down, while it cannot be hurt. */
const FURNACE: Poses = {
  calm: frames(`
    .....O......o.....  ......O....O......
    .....LO....OO.....  .....OL....LO.....
    .....we....we.....  .....we....we.....
    .....we....we.....  .....we....we.....
    ....YOOOOOOOOo....  ....YOOOOOOOOo....
    ...YOOOOOOOOOOo...  ...YOOOOOOOOOOo...
    ...OkkkOOOOkkko...  ...OkkkOOOOkkko...
    .weOXXkkOOkkXXoee.  .weOXXkkOOkkXXoee.
    .w.OOXXXOOXXXOo.e.  .w.OOXXXOOXXXOo.e.
    .w.oooooooooooo.e.  .w.oooooooooooo.e.
    .w.OWWWWWWWWWwo.e.  .w.OWWWWWWWWWwo.e.
    .w.OWdwdwwdwdeo.e.  .w.OWdwdwwdwdeo.e.
    WWwOWdwdwwdwdeoWwe  WWwOWdwdwwdwdeoWwe
    WweOWwwwwwwwweowwe  WweOWwwwwwwwweowwe
    YkYOweeeeeeeeeoyky  YkYOweeeeeeeeeoyky
    WweOOOOOOOOOooowee  WweOOOOOOOOOooowee
    weeoYkYkYkYkYkoeee  weeoYkYkYkYkYkoeee
    ....oooooooooo....  ....oooooooooo....
    .....wee..wee.....  .....wee..wee.....
    .....OLO..OLO.....  .....OLO..OLO.....
    ......O....O......  ..................`),
  roused: frames(`
    WWw..O......o..Wwe  WWw...O....O...Wwe
    Wwe..LO....OO..wwe  Wwe..OL....LO..wwe
    YkY..we....we..yky  YkY..we....we..yky
    Wwe..we....we..wee  Wwe..we....we..wee
    wee.YOOOOOOOOo.eee  wee.YOOOOOOOOo.eee
    .w.YOOOOOOOOOOo.e.  .w.YOOOOOOOOOOo.e.
    .w.OkkkOOOOkkko.e.  .w.OkkkOOOOkkko.e.
    .weOXXkkOOkkXXoee.  .weOXXkkOOkkXXoee.
    ...OOXXXOOXXXOo...  ...OOXXXOOXXXOo...
    ...oooooooooooo...  ...oooooooooooo...
    ...OWkWkWWkWkWo...  ...OWkWkWWkWkWo...
    ...OkkkkRkkkkko...  ...OkkkkkkRkkko...
    ...OkkRRYRkRkko...  ...OkkRkRRYRkko...
    ...OkRYYLYRYRko...  ...OkRYRYYLYRko...
    ...ORYLLLLLLYRo...  ...ORYLLLLLLYRo...
    ...OWOWOWWOWOWo...  ...OWOWOWWOWOWo...
    ...oYkYkYkYkYko...  ...oYkYkYkYkYko...
    ....oooooooooo....  ....oooooooooo....
    .....wee..wee.....  .....wee..wee.....
    .....OLO..OLO.....  .....OLO..OLO.....
    ......O....O......  ..................`),
};

const TEMPEST: Poses = {
  calm: frames(`
    wwWWeWWww...wwWWeWWww  ..wWeWw.......wWeWw..
    ....e...........e....  ....e...........e....
    ...wwe.........wwe...  ...wwe.........wwe...
    ...WWWWWWWWWWWWWWw..Y  ...WWWWWWWWWWWWWWw..Y
    ..WBBBBBBBBBYYBBBBvBY  ..WBBBBBBBBBYYBBBBvBY
    .WkkkBkkkBBYYBBBBBBBv  .WkkkBkkkBBYYBBBBBBBv
    WBXXkBkXXBYYYYBkBkBv.  WBXXkBkXXBYYYYBkBkBv.
    BBBXXBXXBBBYYBBBBBvOL  BBBXXBXXBBBYYBBBBBvLO
    BBBBBBBBBBYYBBBvvvv..  BBBBBBBBBBYYBBBvvvv..
    .WkWkWkWvvYvvvvvv....  .WkWkWkWvvYvvvvvv....
    ..vvvvvvvv..e..e.....  ..vvvvvvvv..e..e.....
    Xwwwwee....wwwwwe....  Xeeewee....wwwwwe....
    Xeeewee...RWWWWwwe...  Xwwwwee...RWWWWwwe...
    ...........eeeeee....  ...........eeeeee....`),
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
    w..vWWRRRRWWWWvvv..e  w..vWWRRRRWWWWvvv..e
    YwwWWRWkkRRWWWWwveeY  wwwWWRWkkRRWWWWwveee
    YwwWWRkkkRrWWWwwveeY  wwwWWRkkkRrWWWwwveee
    w..VWWRRrrWWWwwvv..e  w..VWWRRrrWWWwwvv..e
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
    ww.vWWXXkXXWWpWvv.ee  ww.vWWXXkXXWWpWvv.ee
    w..WWXXXkXXXWWppv..e  w..WWXXXkXXXWWppv..e
    XwwWWXXkkkXXWWWwveeX  wwwWWXXkkkXXWWWwveee
    XwwWWXXkkkXXWppwveeX  wwwWWXXkkkXXWppwveee
    w..WWXXXkXXXWWwpv..e  w..WWXXXkXXXWWwpv..e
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
