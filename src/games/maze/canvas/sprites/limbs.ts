// The arms and legs that everybody shares. A costume gives them their colours. `Z` is the hand that holds a prop.
import { frames, type Grid } from '../../../../draw/letter-grid.ts';

function named(sheet: string): (index: number) => Grid {
  const reel = frames(sheet);
  return (index) => reel[index] ?? reel[0];
}

const front = named(`
  .................. .................. .................. ................z. .................. .zz............Zz.
  .................. .................. .................. ...............Zz. .................. .zz............zz.
  .................. .................. .................. ...............zz. .................z .xx............XX.
  .................. .................. .................. ..............XX.. ...............Zz. ..xx..........XX..
  ....x........X.... ....x........X.... ....x........X.... ...xx........XX... ...xx........XXzz. ...xx........XX...
  ...xx........XX... ...xx........XX... ...xx........XX... ..xx.........X.... ..xx.........XX... ....x........X....
  ...xx........XX... ...xx........Zz... ...zz........XX... ..xx.............. ..xx.............. ..................
  ...zz........Zz... ....zz............ ............zZ.... ...zz............. ...zz............. ..................`);

const side = named(`
  .................. .................. .................. ..................
  .................. .................. .................. ..................
  .................. .................. .................. ..................
  .................. .................. .................. ..................
  .................. .................. .................. .........xxxxxzz..
  ........XX........ ........XX...z.... .......XX......... ........XXXXXXzz..
  ........XX...Z.... .........XXXzZ.... .....zXX....zZ.... .............Z....
  ........zz........ .................. .....zz........... ..................`);

const legs = named(`
  ....qqqqqQ.... ....qqqqqQ.... ....qqqqqQ.... .....qqqQ..... ....qqqqQQ.... .....qqqQQQ... ..jj......jj..
  ....qq..qQ.... ....qq..jjj... ...jjj..qQ.... .....qqQ...... ..jqqq..QQ.j.. ...jQQqq.jj... ..jjqqqqqQjj..
  ...jjj..jjj... ...jjj........ ........jjj... .....jjjj..... ..jj.....jjj.. ...j..jjj..... ..jjqq..qQjj..`);

export const ARMS = {
  hanging: front(0),
  leftForward: front(1),
  rightForward: front(2),
  wagging: front(3),
  pointing: front(4),
  raised: front(5),
  atSide: side(0),
  swungForward: side(1),
  swungBack: side(2),
  thrown: side(3),
};

export const LEGS = {
  apart: legs(0),
  leftDown: legs(1),
  rightDown: legs(2),
  together: legs(3),
  striding: legs(4),
  passing: legs(5),
  sitting: legs(6),
};
