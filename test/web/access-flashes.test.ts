// The meter that the `flashes` benchmark holds the games to.
import { expect, test } from 'vitest';
import { FlashMeter, MOST_FLASHING_SHARE } from '../../bench/flashes/meter.ts';

const FRAMES = 65;
const [BLACK, WHITE, RED] = [
  [0, 0, 0],
  [255, 255, 255],
  [255, 0, 0],
];
/** As bright as the red. */
const GREY = [127, 127, 127];

/** Which thresholds are passed by a square of so many pixels a side that goes between two colours. */
function verdictOn({ from = BLACK, to = WHITE, hertz = 4, side = 160, drift = 0, isSmooth = false }) {
  const meter = new FlashMeter();
  const row = new Uint8ClampedArray(side * 4);
  const picture = { width: side, height: side, data: new Uint8ClampedArray(side * row.length) };
  for (let frame = 0; frame < FRAMES; frame++) {
    const turn = ((frame * hertz) / 60) % 1;
    const share = isSmooth ? 1 - Math.abs(1 - 2 * turn) : Math.round(turn);
    const colour = from.map((byte, channel) => byte + (to[channel] - byte) * share);
    for (let x = 0; x < side; x++) row.set(colour, x * 4);
    for (let y = 0; y < side; y++) picture.data.set(row, y * row.length);
    meter.see(picture, { x: Math.round(frame * drift), y: 0 });
  }
  return Object.entries(meter.worst).flatMap(([kind, share]) => (share > MOST_FLASHING_SHARE ? [kind] : []));
}

test.for([
  ['four flashes a second', {}, ['general']],
  ['four that fade in and out', { to: [140, 140, 140], isSmooth: true }, ['general']],
  ['four over scrolling ground', { side: 256, drift: -1.5 }, ['general']],
  ['red and a grey as bright', { from: GREY, to: RED }, ['red']],
  ['three flashes a second', { hertz: 3, to: RED }, []],
  ['under a quarter of a glance', { side: 144 }, []],
  ['under a tenth of full luminance', { to: [85, 85, 85] }, []],
  ['two lights that are both bright', { from: [235, 235, 235] }, []],
] as const)('%s', ([, strobe, failed]) => {
  expect(verdictOn(strobe)).toEqual(failed);
});
