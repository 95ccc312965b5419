import { expect, it } from 'vitest';
import { Gauge } from './gauge.ts';

it.each([
  ['near and slow', 2, 20, true],
  ['far and slow', 150, 20, true],
  ['far and fast', 150, 1000, false],
])('tells distance from speed on a link that is %s', (_, distanceMs, rate, isSlow) => {
  const gauge = new Gauge();
  let freeMs = 0;
  for (const [frame, bytes] of [0, 2000, 600, 100, 1500, 900].entries()) {
    const sentMs = frame * 17;
    freeMs = Math.max(freeMs, sentMs) + bytes / rate;
    gauge.noteReceipt({ bytes, sentMs }, freeMs + distanceMs);
  }
  expect(gauge).toMatchObject({ roundTripMs: distanceMs, rate: expect.closeTo(rate), isSlow });
});
