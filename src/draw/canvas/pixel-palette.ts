// The colours of all pixel art: one letter each, in short ramps from light to dark.

const GREYS = { w: 0xf4f6ff, l: 0xc3cbe8, g: 0x8790b5, d: 0x525a80, n: 0x2e3354, k: 0x141226 };
const REDS = { p: 0xffa3b4, r: 0xf0506a, R: 0xa62a4f };
const GOLDS = { Y: 0xfff0a8, y: 0xffc247, o: 0xff8e3c, O: 0xb8522b };
const GREENS = { e: 0x5be39b, E: 0x24a06e, F: 0x17614f };
const LIMES = { a: 0xc6f04f, A: 0x7fae2e };
const BLUES = { C: 0xc9f7ff, c: 0x4cd7f6, b: 0x3b82e0, B: 0x27479b };
const VIOLETS = { v: 0xb77cff, V: 0x7f4bd6, U: 0x4b2b8c };
const MAGENTAS = { m: 0xff6bd0, M: 0xb5349b };
const BROWNS = { s: 0xffcfa3, S: 0xd9966b, t: 0xa8693f, T: 0x6b3f2c, h: 0x3d2622 };
const STONES = { 1: 0x988bb0, 2: 0x74688f, 3: 0x554a70, 4: 0x3a3155 };

export const PIXEL = {
  ...GREYS,
  ...REDS,
  ...GOLDS,
  ...GREENS,
  ...LIMES,
  ...BLUES,
  ...VIOLETS,
  ...MAGENTAS,
  ...BROWNS,
  ...STONES,
} as const;
