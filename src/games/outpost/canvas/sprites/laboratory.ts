// The laboratory, 64 pixels wide. Its origin is the middle of its doorstep.
import { gridOf, mirroredInLight, overlaid, swapped } from '../../../../draw/canvas/pixel-grid.ts';
import { CLEAR, type Grid, grid } from '../../../../draw/letter-grid.ts';
import type { Reel } from '../../../../draw/reel.ts';

/** Left, top, width, height and letter, from back to front. */
type Slab = readonly [number, number, number, number, string];

const ROOF_Y = 14;
const WINDOWS = [3, 13, 43, 53];

const SLABS: readonly Slab[] = [
  [0, 0, 64, 24, 'w'],
  [2, 2, 60, 20, 'g'],
  [3, 3, 59, 19, 'l'],
  [0, 24, 64, 22, 'l'],
  [0, 24, 64, 2, 'd'],
  [0, 26, 64, 1, 'g'],
  [61, 26, 3, 13, 'g'],
  [0, 39, 64, 2, 'E'],
  [0, 41, 64, 5, 'd'],
  [0, 45, 64, 1, 'n'],
  [23, 27, 18, 19, 'w'],
  [25, 29, 14, 17, 'k'],
  [27, 31, 10, 15, 'e'],
  [30, 31, 4, 15, 'C'],
  [11, 17, 42, 4, 'k'],
  [12, 17, 40, 3, 'g'],
  [12, 19, 40, 1, 'd'],
  ...[6, 9, 12, 15].map((top): Slab => [5, top, 5, 1, 'd']),
  ...WINDOWS.flatMap((left): Slab[] => [
    [left, 29, 8, 7, 'n'],
    [left + 1, 30, 6, 5, 'y'],
    [left + 1, 30, 3, 2, 'Y'],
    [left, 36, 8, 1, 'w'],
    [left + 1, 42, 6, 2, 'n'],
  ]),
];

const WALLS = gridOf(64, ROOF_Y + 46, (x, y) => {
  const covers = ([left, top, width, height]: Slab): boolean =>
    x >= left && x < left + width && y - ROOF_Y >= top && y - ROOF_Y < top + height;
  return SLABS.findLast(covers)?.[4] ?? CLEAR;
});

const DOME = { radius: 20, height: 20, x: 12, y: ROOF_Y - 3, ramp: 'CCeeeeEEEEEF' };

const GLASS = gridOf(2 * DOME.radius, DOME.height, (x, y) => {
  const [across, up] = [x + 0.5 - DOME.radius, DOME.height - y];
  const out = Math.hypot(across, up);
  if (out > DOME.radius) return CLEAR;
  if (out > DOME.radius - 1.2) return 'k';
  const rib = Math.sqrt(DOME.radius ** 2 - up ** 2) * 0.45;
  if (up === 7 || Math.abs(Math.abs(across) - rib) < 0.5) return 'l';
  const gloom = Math.hypot(across + 7, up - 13) + ((x + y) % 2);
  return DOME.ramp[Math.floor(gloom / 2.2)] ?? 'F';
});

const MAST = mirroredInLight(
  grid(`..pr ..rr ...l ...l wwww ...l ...l .www ...l ...l ${'..kl '.repeat(15)} .kdd`),
  0,
);
const DOORSTEP = grid('yyykkkyyykkkyyykkk yyykkkyyykkkyyykkk');
const BUBBLE = grid('.ww. wCCw wCCw .ww.');
/** Where the bubbles rise in the dome, and how far up each begins. */
const BUBBLES = [
  [22, 0],
  [30, 6],
  [38, 3],
] as const;
const BOIL = { frames: 4, rise: 12 };

const AT_REST = overlaid(
  overlaid(overlaid(WALLS, GLASS, DOME.x, DOME.y), MAST, 53, 2),
  DOORSTEP,
  23,
  ROOF_Y + 44,
);

function boiling(frame: number): Grid {
  const lit = swapped(AT_REST, frame % 2 === 0 ? 'Fe Ee ea yY' : 'FE Ee ea');
  return BUBBLES.reduce((picture, [x, start]) => {
    const risen = (start + (frame * BOIL.rise) / BOIL.frames) % BOIL.rise;
    return overlaid(picture, BUBBLE, x, DOME.y + DOME.height - BUBBLE.height - risen);
  }, lit);
}

export const LABORATORY: Readonly<Record<'rest' | 'work', Reel>> = {
  rest: [AT_REST, swapped(AT_REST, 'pR rR')],
  work: [boiling(0), boiling(1), boiling(2), boiling(3)],
};
