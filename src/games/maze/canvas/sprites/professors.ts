import { frames, grid } from '../../../../draw/letter-grid.ts';
import type { ProfessorKind } from '../../rules/professor-kinds.ts';
import type { Costume } from './costume.ts';

const PACE: Costume = {
  heads: frames(`
    ..w..ww.w..w.. .w..ww.w...... ..w..ww.w..w..
    .wwwwwwwwwwwl. ..wwwwwwww.w.. .wwwwwwwwwwwl.
    wwwwsssssswlll wwwwwwwsssw... wwwwwssswwwlll
    .wwssssssssll. .wwwwwsssss... .wwwssssSwwll.
    wwddddssddddll wwwlldddddddd. wwddddddddddll
    .wdCIcddCIcdl. .wwlSssdCIcd.. .wwwwlwwlwlll.
    ..scicsscicS.. w.wlSsssciCss. ..wlwwwlwlll..
    ...swwwwwlS... ...llssswwwww. ...llwllllg...
    ....wsuusl.... .....SSssuu... ....SSSSSS....`),
  torsos: frames(`
    ...wwlEElwl... ....wwwwlE.... ...wllllllg...
    ...wwwEEwwl... ....wwwwwE.... ...wwwwwwwl...
    ...wbwlEwwl... ...wwwwwwl.... ...wwwwwwwl...
    ...wwwlwwwl... ...wwwwwwl.... ...wwwwlwwl...
    ...wwlddlll... ..wwlllll..... ...wwlldlll...`),
  colours: 'xw Xl qg Qd jT zs',
  prop: grid('..l.. ..C.. .eCe. eeaeE EEEEF'),
};

const HAWK: Costume = {
  heads: frames(`
    ....vvvvVV.... ....vvvvVV.... ....vvvvVV....
    .vvvvVVyyyyyU. .yyyyyyVVVVVU. .yyyyyyVVVVVU.
    ...UUUUUUUU.y. .y.UUUUUUUU... .y.UUUUUUUU...
    ..gllSSSSllgy. .yglllSSlll... .yllllllllgg..
    ..gSlllllltgo. .oglgSSSSlll.. .olwlllllggg..
    ..SwIwSSwIwt.. ..ggStSSwISS.. ..Sllllgllgt..
    ..SSiSsSSitt.. ..ggStSSSiSsS. ..Slglllgggt..
    ...llSstlll... ...glllllllSt. ...gggggggd...
    ...lwluullg... .....llwluu... ....tttttt....`),
  torsos: frames(`
    ..vVylwwlyVU.. ...vVVVllwl... ..vVyyyyyyVU..
    ..vVVyllyVVU.. ..vvVVVVyll... ..vVVyooyVVU..
    ..vVVyUUyVVU.. ..vVVVVVyV.... ..vVVVyyVVVU..
    ..vVVyUUyVUU.. .vvVVVVVyU.... ..vVUVVVVUUU..
    .vVUVyUUyUVUU. vVUVUVUUyU.... .vVUUVUUVUUUU.`),
  colours: 'xv XU qn Qn jT zS',
};

const WARD: Costume = {
  heads: frames(`
    .....ooOO..... ..ooO......... .....ooOO.....
    .....oYoO..... .oYoOoooo..... ....ooYoOO....
    ...ooooooOO... .ooOooYoooo... ...oOoooOOO...
    ..ooYoOssOOO.. ..OOooooOssO.. ..ooYOOOOoOO..
    .RRRRRssRRRRR. ..ooooRRRRRRR. .RoYooooooOOR.
    ..owIwRRwIwO.. ..oooOssRwIR.. ..ooooOooOOO..
    ..oRiRssRiRO.. ..OoOsSssRiss. ..OooOooOOOO..
    ..yssssssSSy.. ...OOyssssS... ..yOOOOOOOOy..
    ....sruurS.... .....SSssru... .....SSSS.....`),
  torsos: frames(`
    ...eewwwwEE... ....eeeeww.... ...eewwwwEE...
    ...eeeyEEEE... ....eeeeEy.... ...eeeeeeEE...
    ...EeeyEEEF... ....eeeEEF.... ...EeeeEEEF...
    ...rrrrrRRR... ....rrrrRR.... ...rrrrrRRR...
    ..rrRrrRrRRR.. ...rRrrRrRR... ..rrRrrRrRRR..`),
  colours: 'xe XE qs QS jh zs',
  prop: grid('.Yy .ty .Yy .ty .Yy .ty .Yy .yo'),
};

const RUSH: Costume = {
  heads: frames(`
    .............. .............. ..............
    ...nddnnnnn... ...nddnnnnn... ...nddnnnnn...
    ..nnnnnnnnnn.. ..nnnnnnnnnn.. ..nnnnnnnnnn..
    ..wwwwrrwwwl.. wlwwwwwwwrr... ..wwwwllwwwl..
    ..tSSttttttT.. l.nnntSSttt... ..nnnnwlnnnn..
    .tkkCkkkkCkkT. ..nnkkkkkCkk.. .tnnnnlnnnnnT.
    .ttkkktSkkkTT. ..nttTttkkktS. .ttnnnnnnnnTT.
    ..tttTTTTttT.. ...ttttttttT.. ..ttttttttTT..
    ...tttuuttT... ....TTttuwl... ...TTTTTTTT...`),
  torsos: frames(`
    ..wpryrryrRw.. ...rwrrrry.... ..wprrrrrrRw..
    ..rrrryyrrRR.. ...rwrrrrrywl. ..rrrrwwrrRR..
    ...rrrwlrrR... ...rrrrrrR..l. ...rrrrwrrR...
    ...wwwwwlll... ....wwwwll.... ...wwwwwlll...`),
  colours: 'xr XR qr QR jw zt',
};

const HUSH: Costume = {
  heads: frames(`
    ......g.g..... .....g.g...... .....g.g......
    ....ssssss.... ....ssssss.... ....ssssss....
    ...swsssssS... ...swssssss... ...swsssssS...
    ..gssssssssg.. ..ggssssssS... ..gsssssssSg..
    ssgTTTssTTTgSS ..gsssggTTTT.. ssggssssSSggSS
    spTCICTTCICTpS ..gsppSTCICT.. sSglggggggggSS
    spsCiCssCiCSpS ..gspSSsCiCss. sSggglgggggdSS
    .s.ssssSssS.S. ...gsSsssss... .s.ggggggdd.S.
    ....ssuusS.... .....SSssuu... ....SSSSSS....`),
  torsos: frames(`
    ...ccwwwwbb... ....ccccww.... ...cwwwwwlb...
    ...ccyooybb... ....cCcccy.... ...cCccCcbb...
    ...cCcwwCbb... ....ccCcbb.... ...ccCccCbb...
    ...bbbbbbBB... ....bbbbBB.... ...bbbbbbBB...`),
  colours: 'xc Xb qt QT jh zs',
  prop: grid('RrrrR RrYrw RrYrw Rrrrw RRRRl'),
};

const DEAN: Costume = {
  heads: frames(`
    .............. .............. ..............
    ....ssssss.... ....ssssss.... ....ssssss....
    ...swsssssS... ...swssssss... ...swsssssS...
    ..lssssssssl.. ..llsssssss... ..lsssssssSl..
    ..lgggssOOOl.. ..llllssOOO... ..lwlssssllg..
    ..lsIssOCICO.. ..lwlsSOCICO.. .wllwllllllgl.
    ..ssisSSOiOS.. ..lllsssOiOsS. .wwlllllllggl.
    .wswwwwwwwlSl. ...Ssswwwwwww. .wwlgggggggll.
    .wwwssuusslll. ....SSwssuu... ..wlSSSSSSll..`),
  torsos: frames(`
    .gdddwBBwddnn. ..gdddddwB.... .dddyyyyyydnn.
    .gddywBBwydnn. .gddddddywBw.. .dgddddddddnn.
    .gdddyyyyddnn. .gddddddnyyyl. .dddddddddnnn.
    .ddddwyowdnnn. .dddddnnnwyol. .ddddddnddnnn.
    ..ddnnllnnnn.. ddnnnnnnnnll.. ..dddnnnnnnn..`),
  colours: 'xg Xd qd Qn jh zs',
  hat: grid(`
    ....gdddnn....
    ....gdddnn....
    ....gdddnn....
    ....rrrrRR....
    ..gddddddnnn..`),
};

export const PROFESSOR_COSTUMES: Readonly<Record<ProfessorKind, Costume>> = {
  patroller: PACE,
  chaser: HAWK,
  guard: WARD,
  coach: RUSH,
  librarian: HUSH,
  dean: DEAN,
};
