// The six enemies, facing right. Each has an outline of its own, by which it is known without colour.
import type { Steps } from '../../../../draw/cells/animation.ts';
import { frames, type Sprite, sprite } from '../../../../draw/cells/dots.ts';
import type { EnemyKind } from '../../rules/aliens/enemy-kinds.ts';

export interface Poses {
  readonly moving: Steps<Sprite>;
  /** While it winds up an attack, and makes it. */
  readonly attacking: Sprite;
}

export const ALIEN_POSES: Readonly<Record<EnemyKind, Poses>> = {
  gnasher: {
    moving: frames(`
      W...W W...W
      RRRRR RRRRR
      RkRkR RkRkR
      rRWRr rRWRr
      r...r .r.r.`),
    attacking: sprite('W...W RLRLR RWkWR RkkkR rWrWr'),
  },
  spitter: {
    moving: frames(`
      .W.W. W..W.
      .a.a. .a.a.
      AAAAA .AAAA
      AAAkp AAAkp
      aaaa. aaaaa`),
    attacking: sprite('W.W... aAaAA. AAAkkL AAAkkL aaaaa.'),
  },
  rammer: {
    moving: frames(`
      .OoOw.. .OoOw..
      OOoOWw. OOoOWw.
      OOoOkWW OOoOkWW
      ooooWw. ooooWw.
      y..y... .y..y..`),
    attacking: sprite('OoO.... OoOOWw. OOoORWL .oooWWL y.y.w..'),
  },
  lurker: {
    moving: frames(`
      I...I .I.I.
      cCCCc cCCCc
      .YkY. .YkY.
      .cCc. ..Cc.
      ccCcc ccCcc`),
    attacking: sprite('I.I.I CkkkC CYkYC .CCC. .cCc. ccCcc'),
  },
  caller: {
    moving: frames(`
      .PPP. .PPP.
      PWWWP PWWWP
      PWkWP PWkWP
      .PPP. .PPP.
      p.p.p .p.p.`),
    attacking: sprite('L.PPP.L pPLLLPp .PLRLP. ..PPP.. .p.p.p.'),
  },
  mite: {
    moving: frames(`
      PWP pWp
      p.p .P.`),
    attacking: sprite('WPW p.p'),
  },
};

/** What shows of something that travels underground. */
export const MOUND = frames(`
  ..y.. .y.y.
  yy.yy y.y.y`);
