// The four bosses. They face the player, so only their left halves are drawn.
import { frames, mirrored, type Sprite } from '../../../../draw/cells/dots.ts';
import type { BossKind } from '../../rules/aliens/boss-kinds.ts';
import type { Poses } from './aliens.ts';

/** The last frame of the sheet is the attack. */
function posesFrom(sheet: string): Poses {
  const whole = (half: Sprite): Sprite => mirrored(half, 'shared');
  const [first, second = first, attack = first] = frames(sheet);
  return { moving: [whole(first), whole(second)], attacking: whole(attack) };
}

export const BOSS_POSES: Readonly<Record<BossKind, Poses>> = {
  'hive-queen': posesFrom(`
    .L..Y.L .L..Y.L W.L.Y.L
    .YY.YYY .YY.YYY V.YYYYY
    ..YVVVV ..YVVVV V.vVVVV
    ..VVVVP .vVVVVP vvVRkVP
    .vVYkVV vvVYkVV .vVLRkV
    vvVLYkV V.VLYkV ..VVVVV
    V.VVVVV V.VVVVV ..VWkWk
    V.VWkWk W.VWkWk ..VkkrA
    W.vkWkW ..vkWkW ..vkWkW
    ..vvvvv ..vvvvv ..vvvvv
    .v..v.. ..v..v. .v..v..`),
  'frost-golem': posesFrom(`
    ....I.I ....I.I III.I.I
    .I..III .I..III ICC.III
    .II.YkC .II.YkC cCc.RkC
    ICCcCCC ICCcCCC .CCcCkk
    CCCBccc CCCBccc .cCBccc
    cC.CCCI cC.CCCI ...CCCW
    cC.CCIW IIICCIL ...CCWW
    IIIcCCI ICCcCCI ...cCCW
    ICC.ccc ....ccc ....ccc
    ...CCc. ...CCc. ..CCc..
    ..IIC.. ...IIC. .IIC...`),
  'magma-wyrm': posesFrom(`
    L...... L...... L...oOO
    yL..oOO yL..oOO yL.OOOY
    .yyOOOY .yyOOOY .yyWkOO
    ..oLkOO ..oLkOO ..oOOOO
    ..oOOOO ..oOOOO ..oWkWk
    ...WkWk ...WkWk ..okkoY
    ...ooOO ...oYoY ..okoYL
    ....ryY ....roo ...WoWo
    ...royy ...royY ...royy
    .Y.royY Y..royy .Y.royY
    oOYOoOO .OoYOoO oOYOoOO`),
  'void-eye': posesFrom(`
    ...p..P ..p...P P..P..L
    p..vvVV ...vvVV .p.vvVV
    .pvVVVV ppvVVVV ..vVWWW
    ..VVWWW ..VVWWW ..VWWRR
    .vVWWCC .vVWWCC PvVWRRL
    PvWWCCk pvWWCCk .vWWRLL
    .vVWWCk .vVWWCk PvVWRRL
    ..VVWWW ..VVWWW ..VWWRR
    .pvvVVV ppvvVVV ..vvWWW
    p..vvvv ...vvvv .p.vvvv
    ...p..P ....p.P P..P..L`),
};
