// What falls from the sky, or bursts from the ground.
import { pixelSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import { grid } from '../../../../draw/letter-grid.ts';

export const ICICLE = pixelSprite(
  grid(
    `.wCCcb. ${'wwCccbB '.repeat(3)} ${'.wCcbB. '.repeat(4)} ${'..Ccb.. '.repeat(4)} ...C... ...C... ...w...`,
  ),
);
export const METEOR = pixelSprite(
  grid(`
    ...........m..
    .......m..Mm.m
    ......Mm.Mmm..
    .....MmmmmpM.m
    ...MmmppmpmMm.
    ..mppYYpppmm..
    .mpYY11YYpmM..
    .pY11122Ypm...
    mpY112223Ym...
    mpY122334pM...
    .pY223344p....
    .mpY3344pm....
    ..mppYppm.....`),
);

export const ICE_SPIKES = pixelSprite(
  grid(`
    .....w......
    .....wC.....
    ....wCc.....
    .w..wCc...w.
    .wC.wCcb.wC.
    .wCcwCcb.Cc.
    .wCcwCcbwCcb
    ..CbwCcbCcb.
    .wCbCccbCcbB
    wCcbccbBcbBB`),
);
