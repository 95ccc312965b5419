// What moves on the ground: the life of each hazard, and the twinkle of crystals.
import type { PixelBrush } from '../../../../draw/canvas/pixel-brush.ts';
import { pixelSprite } from '../../../../draw/canvas/pixel-sprite.ts';
import type { Sheet } from '../../../../draw/canvas/stamper.ts';
import { css } from '../../../../draw/colour.ts';
import { frames, grid } from '../../../../draw/letter-grid.ts';
import { chance, pickBy } from '../../../../draw/noise.ts';
import type { Point } from '../../../../engine/geometry.ts';
import type { Warning } from '../../rules/components.ts';
import type { PlanetId } from '../../rules/planets.ts';

export interface Tools {
  readonly sheet: Sheet;
  readonly brush: PixelBrush;
}

/** Enlivens the tile with this centre. `beat` goes from 0 up to 1, over and over. */
type Stirring = (tools: Tools, centre: Point, beat: number) => void;

const FLAT = { outline: 'none', anchor: 'middle' } as const;

const BUBBLE = frames(`
  ..... ..... .AAA. A.a.A
  ..... ..A.. Aa..A .....
  ..A.. .Aa.A A...A a...a
  ..... .hhh. .hhh. .A.A.`).map((frame) => pixelSprite(frame, FLAT));

const REEDS = pixelSprite(
  grid(`
  ..t....
  ..T..t.
  t.A..T.
  T.A..A.
  A.A.A..
  .AA.A..
  .hhhhh.`),
  { ...FLAT, paints: { A: 0x7d8f38, h: 0x2c3219 } },
);

const VENT = grid(`
  ....111122....
  ..1122222223..
  .122hhhhhh233.
  .12hhbbbbhh33.
  122hbBccBbh334
  122hhbBBbhh334
  22311hhhh12344
  23222111223444
  .332b2333b344.
  ..3443444444..`);

/** From cold to white hot. */
const VENT_HEATS = [
  { h: 0x1a1019, b: 0x5e1f1e, B: 0x9c3220, c: 0xd1451f },
  { h: 0x5e1f1e, b: 0xd1451f, B: 0xf58a2e, c: 0xffc247 },
  { h: 0xd1451f, b: 0xffc247, B: 0xfff0a8, c: 0xffffff },
].map((heat) =>
  pixelSprite(VENT, {
    anchor: 'middle',
    paints: { 1: 0xae7f68, 2: 0x77544e, 3: 0x573a3e, 4: 0x3e2630, ...heat },
  }),
);

function near(centre: Point): Point {
  const offset = (axis: number): number =>
    Math.round((chance(centre.x, centre.y, axis) - chance(centre.y, centre.x, axis)) * 4);
  return { x: centre.x + offset(0), y: centre.y + offset(1) };
}

export const STIRRINGS: Readonly<Record<PlanetId, Stirring>> = {
  mire({ sheet }, centre, beat) {
    const sprite = chance(centre.x, centre.y, 7) < 0.12 ? REEDS : BUBBLE[Math.floor(beat * 7)];
    if (sprite) sheet.stamp(sprite, near(centre));
  },
  glacier({ brush }, centre, beat) {
    const { x, y } = near(centre);
    if (beat < 0.15) brush.sparkle(x, y, 0xeafcff, beat > 0.05 && beat < 0.1 ? 2 : 1);
  },
  caldera({ sheet, brush }, centre, beat) {
    if (VENT_HEATS[0]) sheet.stamp(VENT_HEATS[0], centre);
    const radius = 1 + Math.round(beat * 2);
    brush.oval(
      centre.x + beat * 4,
      centre.y - 3 - beat * 12,
      radius,
      radius,
      css(0xa89aa0, 0.4 * (1 - beat)),
    );
  },
  // Motes are drawn down into a rift, as health is.
  hollow({ brush }, centre, beat) {
    const { x, y } = near(centre);
    const fall = (beat * 2) % 1;
    brush.rect(x, y - 9 * (1 - fall), 1, 3, css(0xff8ae0, fall));
    if (fall > 0.8) brush.rect(x - 2, y + 2, 5, 1, 0xff8ae0);
  },
};

/** A vent glows ever hotter as its warning runs out. */
export function drawVentHeat({ sheet, brush }: Tools, place: Point, warning: Warning): void {
  const heat = 1 - warning.ticksLeft / warning.ticksTotal;
  brush.pool(place.x, place.y, warning.radius + 3, 0xff8e3c, 0.05 + heat * 0.15);
  const sprite = VENT_HEATS[heat < 0.6 ? 1 : 2];
  if (sprite) sheet.stamp(sprite, place);
}

export function drawTwinkle({ brush }: Tools, foot: Point, glow: number, beat: number): void {
  const right = pickBy([-9, 9, 10], chance(foot.x, foot.y));
  if (beat < 0.5) brush.sparkle(foot.x + right, foot.y - 14 - beat * 10, beat < 0.3 ? 0xffffff : glow);
}
