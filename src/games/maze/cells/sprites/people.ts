// Everybody faces right, and has two steps of a walk. The eyes are characters, written over the face.
import type { Steps } from '../../../../draw/cells/animation.ts';
import { frames, type Sprite } from '../../../../draw/cells/dots.ts';
import type { ProfessorKind } from '../../rules/professor-kinds.ts';
import type { Sized } from '../stage.ts';

export type Person = 'student' | ProfessorKind;

/** The student's eyes are two of these, side by side. Nothing else on the screen is one: tests find the student by it. */
export const STUDENT_EYE = '•';

export const EYES: Readonly<Record<Person, string>> = {
  student: STUDENT_EYE.repeat(2),
  patroller: 'oo',
  chaser: '><',
  guard: '==',
  coach: 'òó',
  librarian: '--',
  dean: 'ôô',
};

function walks(small: string, large: string): Sized<Steps<Sprite>> {
  return { 3: frames(small), 5: frames(large) };
}

export const WALKS: Readonly<Record<Person, Sized<Steps<Sprite>>>> = {
  student: walks(
    `...... ......
     .RRRRr .RRRRr
     .nSSS. .nSSS.
     .nSSS. .nSSS.
     .BYYS. .BYYY.
     ..WW.. .W..W.`,
    `..RRRR.. ..RRRR..
     .RRRRRrr .RRRRRrr
     .nnSSS.. .nnSSS..
     .nSSSSS. .nSSSSS.
     .BBYYY.. .BBYYYS.
     .BBYYS.. .BSYYY..
     ...bb... ..bbbb..
     ...WWW.. .WW..WW.`,
  ),
  patroller: walks(
    `W.WW.W .W..W.
     .WWWW. WWWWWW
     WWSSWW .WSSW.
     .WSSW. .WSSW.
     .WCCW. .WCCW.
     .WwwW. .wWWw.`,
    `W.WWWW.W .W.WW.W.
     .WWWWWW. WWWWWWWW
     WWCSSCWW WWCSSCWW
     .WSSSSW. .WSSSSW.
     ..WwwW.. ..WwwW.G
     .WWCCWWG .WWCCWWG
     .WWWWWWG .WWWWWW.
     ...EE... ..E..E..`,
  ),
  chaser: walks(
    `VVVVVV VVVVVV
     .vvvvY Yvvvv.
     .wSSw. .wSSw.
     .wSSw. .wSSw.
     .VWWV. VVWWV.
     .VVVV. .vVVv.`,
    `VVVVVVVV VVVVVVVV
     ..vvvv.Y Y.vvvv..
     .wSSSSwY YwSSSSw.
     .wSSSSS. .wSSSSS.
     .VVWWVV. VVVWWVV.
     .VVYYVV. VVVYYVVS
     .VVVVVV. .vVVVVV.
     .vvvvvv. ..vvvv..`,
  ),
  guard: walks(
    `..oo.. ..oo..
     .oooo. .ooooL
     .oSSoL .oSSoL
     .oSSoL .oSSoL
     .SGGSL .SGGS.
     ..gg.. ..gg..`,
    `...oo... ...oo..L
     ..oooo.. ..oooo.L
     .oSSSSoL .oSSSSoL
     .oSSSSoL .oSSSSoL
     ..GWWG.L ..GWWGGS
     .SGGGGGS .SGGGG..
     .gggggg. .gggggg.
     ...SS... ...SS...`,
  ),
  coach: walks(
    `...... ......
     ..WW.. ..WW..
     .sSSs. .sSSs.
     .sSSs. .sSSs.
     CCCWCC sCCWCs
     .c..c. ..cc..`,
    `...ss... ...ss...
     ..WWWW.. ..WWWW..
     ..SSSS.. ..SSSS..
     ..SSSSYY ..SSSSYY
     CCCWCCCC CCCWCCCs
     sCCWCCCs .sCWCCC.
     ..cccc.. ..cccc..
     ..W..W.. .W....W.`,
  ),
  librarian: walks(
    `...... ......
     ..SS.. ..SS..
     SESSES SESSES
     .ESSE. SESSES
     .NNrr. .NNrr.
     ..nn.. .n..n.`,
    `........ ........
     ..SSSS.. ..SSSS..
     SESSSSES SESSSSES
     SESSSSES .ESSSSE.
     ..NLLN.. ..NLLN..
     .NNNrrr. .NNNrrr.
     .NNNrWr. .NNNrWr.
     ...nn... ..n..n..`,
  ),
  dean: walks(
    `..ww.. ..ww..
     ..RR.. ..RR..
     .wwww. .wwww.
     .SSSS. .SSSS.
     .SSSS. .SSSS.
     EEWREE EEWREE
     .EEEE. .E..E.`,
    `..wwww.. ..wwww..
     ..RRRR.. ..RRRR..
     .wwwwww. .wwwwww.
     ..SSSY.. ..SSSY..
     .SSSSSS. .SSSSSS.
     EEEWREEE EEEWREEE
     EEEWREEN EEEWREEN
     .EEEEEEN .EEEEEEN
     ..ee.e.N .ee..eeN`,
  ),
};
