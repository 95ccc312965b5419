import { mirroredInLight, overlaid, swapped } from '../../../../draw/canvas/pixel-grid.ts';
import { flipped, fromRows, type Grid, grid } from '../../../../draw/letter-grid.ts';
import type { Poses } from './reel.ts';

const LIT_COLUMNS = 8;

const TORSO = grid(`
  .....w...............
  .....wC.............w
  ....wCC...w........wC
  ....wCc..wC.....w..wC
  ....wCc..wCc...wC.wCC
  ...wCCcb.wCcb..wCcwCc
  ...wCccbwCCcb.nCCCCCC
  ..wwwwwwwwwCbnCwwwwww
  .wwwwwwwwwwwlnCwwCCCC
  .wwwCCwwwwllbnCCCCCCC
  .wCCCCCClllbBnkkkcCCc
  .CCCCCccccbbBncYYkkkc
  .CCccccccbbBBnckyYYkc
  ..cccccbbbBBbnCckkkcc
  ...bbbbBBBbccnbCCcccc
  ......BBbcCCcnbkwkwkw
  ........bCCCccnkkkkkk
  ........bCCccccnCwcwc
  ........bCcccBccnnnnn
  ........bcccBcccccbBB
  .........bcBcccccbBnm
  .........bbcccccbbnmw
  ..........bbcccbbbnmw
  ..........BbbbbBbbBnm
  ...........BBbbbBbbBB
  ............BBBBBBBBB`);

const ARM = grid(`
  ...nnnnn..
  ...bccbB..
  ...cCcbB..
  ..nnnnnnn.
  .wwwwwCcb.
  wwCCCCCccb
  wCCCcCCccb
  CCCcccccbb
  CCcBccBbbB
  cCcBcbBbBB
  ccbBcbBbBB
  .bbBbbBBB.`);
const FIST_UP = fromRows([...ARM.rows].reverse());

const LEG = grid(`
  .BbbBBB.
  .bccbbB.
  .cCccbB.
  .cCcbbB.
  .nnnnnn.
  wwwCCcb.
  wCCcccbB
  ccbbbbBB`);
const HIP = { left: 10, right: 24, y: 25 };

/** `stride` lifts the left foot by so many pixels, or if negative the right. */
function golem(arm: Grid, shoulder: number, stride = 0): Grid {
  const body = mirroredInLight(overlaid(TORSO, arm, 0, shoulder), LIT_COLUMNS);
  const left = overlaid(grid('.'), LEG, HIP.left, HIP.y - Math.max(0, stride));
  const legs = overlaid(left, flipped(swapped(LEG, 'wC Cc cb')), HIP.right, HIP.y + Math.min(0, stride));
  return overlaid(legs, body, 0, 0);
}

export const FROST_GOLEM: Poses = {
  walk: [golem(ARM, 15), golem(ARM, 14, 2), golem(ARM, 15), golem(ARM, 14, -2)],
  ready: swapped(golem(FIST_UP, 0), 'Yp yr mY'),
  attack: swapped(golem(ARM, 21), 'Yp yr'),
};
