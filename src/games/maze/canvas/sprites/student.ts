import { frames } from '../../../../draw/letter-grid.ts';
import type { Costume } from './costume.ts';

export const STUDENT: Costume = {
  heads: frames(`
    ....rrrrrr.... ....rrrrr..... ....rrrrrr....
    ...rpprrrrR... ...rpprrrr.... ...rpprrrrR...
    ..rrprwwrrrR.. ..rrprrrrwr... ..rrprrrrrrR..
    .RRRRRRRRRRRR. ..RRRrrrrrrrr. ..RRrrTTrrRR..
    ..TTTSSSSTTT.. ..TTTTSSRRRRR. ..TTRRwwRRTh..
    ..TsIssssIsT.. ..TtTTsssIs... ..TtTTTTTTTh..
    ..ssissssisS.. ..TTsSsssiss.. ..sTTtTTTThS..
    ...pssuussp... ...TSsspssu... ...TTTTTThh...
    ....sssssS.... .....SsssS.... ....SSSSSS....`),
  torsos: frames(`
    ...YbYwwybo... .bbbByYYyy.... ...ybbbbbbo...
    ...ybywyybo... bccbByyyyy.... ...bccccbbB...
    ...yByyyyBo... bbybByyyyo.... ...bbbyybbB...
    ...yyooooyo... BBBBByoooo.... ...bBBBBBBB...`),
  colours: 'xy Xo qb QB jw zs',
};
