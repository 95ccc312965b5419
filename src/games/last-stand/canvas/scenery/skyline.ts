import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, svg } from '../../../../draw/canvas/shapes.ts';
import { type Colour, css, mix } from '../../../../draw/colour.ts';
import { INK } from '../../../../draw/palette.ts';
import { chance, type Random, randomBetween } from '../../../../engine/random.ts';
import { every, scatter, silhouette, swell, type Tone } from './brushes.ts';
import type { Strip } from './place.ts';

/** A row of towers, all about equally far away. */
interface Skyline extends Tone {
  readonly mist: Colour;
  /** The height of the street, from the top of the field. */
  readonly street: number;
  readonly tallest: number;
  readonly towerWidth: number;
  readonly spacing: number;
  /** The share of its towers that are broken. */
  readonly ruin: number;
  /** Towers too far away to show windows have none. */
  readonly windows?: { readonly pitch: number; readonly lamp: Colour; readonly litShare: number };
}

/** These three are in tower widths. */
const NARROWEST = 0.7;
const WIDEST = 1.3;
const SPIRE_HEIGHT = 0.7;
const MOST_LEAN_RADIANS = 0.16;

export function skyline(row: Skyline): Strip {
  const { street, tallest, towerWidth, mist } = row;
  return {
    top: street - tallest - towerWidth * WIDEST * SPIRE_HEIGHT,
    bottom: street,
    mist,
    coats: [(painter, random, length) => paintRow(painter, random, length, row)],
  };
}

function paintRow(painter: Painter, random: Random, length: number, row: Skyline): void {
  for (const x of scatter(random, row.spacing, length)) {
    // Tall districts and low ones, so that the sky opens now and then.
    const district = 0.76 + 0.24 * swell(x, length, 2);
    const height = row.tallest * district * randomBetween(random, 0.5, 1);
    const width = row.towerWidth * randomBetween(random, NARROWEST, WIDEST);
    const isBroken = chance(random, row.ruin);
    const isLeaning = isBroken && chance(random, 0.3);
    const turn = isLeaning ? randomBetween(random, -MOST_LEAN_RADIANS, MOST_LEAN_RADIANS) : 0;
    painter.at({ x, y: row.street, turn }, () =>
      painter.at({ y: -height }, () => paintTower(painter, random, row, { width, height, isBroken })),
    );
  }
}

interface Tower {
  readonly width: number;
  readonly height: number;
  readonly isBroken: boolean;
}

/** From the left corner of its roof. It goes on below the street, so that it can lean. */
function paintTower(painter: Painter, random: Random, row: Skyline, tower: Tower): void {
  const { width, height, isBroken } = tower;
  const roof = isBroken ? brokenRoof(painter, random, width, row.body) : wholeRoof(random, width);
  const outline = svg(`M0 ${height + width}V0${roof}H${width}V${height + width}z`);
  silhouette(painter, outline, row);
  painter.inside(outline, () => {
    painter.fill(box(width * 0.74, -width, width, height + 2 * width), css(INK, 0.12));
    if (row.windows) paintWindows(painter, random, tower, row.body, row.windows);
  });
}

/** Paints the bare beams, and gives the line of the break. */
function brokenRoof(painter: Painter, random: Random, width: number, colour: Colour): string {
  const drop = width * randomBetween(random, 0.3, 0.8);
  const posts = `M${width * 0.4} 4v${drop}M${width * 0.7} ${drop * 0.2}v${drop}`;
  painter.stroke(svg(`${posts}M4 ${drop * 0.34}h${width * 0.86}`), colour, width / 34);
  const steps: readonly (readonly [across: number, down: number])[] = [
    [0.26, 0],
    [0.04, 0.3],
    [0.16, 0],
    [0.1, 0.5],
    [0.14, -0.2],
    [0.08, 0.4],
  ];
  return steps.map(([across, down]) => `l${across * width} ${down * drop}`).join('');
}

function wholeRoof(random: Random, width: number): string {
  const storey = width * 0.14;
  const spire = chance(random, 0.6) ? width * SPIRE_HEIGHT - storey : 0;
  const mast = `l${width * 0.04} ${-spire}l${width * 0.04} ${spire}`;
  return `h${width * 0.2}v${-storey}h${width * 0.26}${mast}h${width * 0.26}v${storey}`;
}

function paintWindows(
  painter: Painter,
  random: Random,
  { width, height }: Tower,
  wall: Colour,
  { pitch, lamp, litShare }: NonNullable<Skyline['windows']>,
): void {
  const dark = new Path2D();
  const lit = new Path2D();
  for (const y of every(pitch * 1.4, height)) {
    for (const x of every(pitch, width - pitch * 1.3)) {
      if (chance(random, 0.3)) continue;
      const panes = chance(random, litShare) ? lit : dark;
      panes.rect(x + pitch * 0.6, y + pitch, pitch * 0.5, pitch * 0.7);
    }
  }
  painter.fill(dark, mix(wall, INK, 0.3));
  painter.fill(lit, mix(wall, lamp, 0.42));
}
