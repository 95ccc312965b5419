// The hero's beam runs between the two words, and a drone is at the wrong end of it.
import type { CanvasSurface } from '../../../cartridge/art.ts';
import { blastSprite, shardSprite } from '../../../draw/canvas/effect-sprites.ts';
import { candy, glow, sparkle } from '../../../draw/canvas/light.ts';
import type { Painter } from '../../../draw/canvas/painter.ts';
import { assembled } from '../../../draw/canvas/puppet.ts';
import { box, star, svg } from '../../../draw/canvas/shapes.ts';
import { ORIGIN, paintToFit } from '../../../draw/canvas/sprite.ts';
import { type Colour, css, shade } from '../../../draw/colour.ts';
import { AMBER, CYAN, INK, WHITE } from '../../../draw/palette.ts';
import { dronePuppet } from './sprites/drone.ts';
import { heroSprite } from './sprites/hero.ts';
import { FIRE, ICE, RED, STEEL } from './sprites/materials.ts';
import { AT_REST } from './sprites/pose.ts';
import { sharkPuppet } from './sprites/scouts.ts';

/** Letters are cut from armour plate, with their corners off. All are of one size. */
const LETTER = { width: 84, height: 100, gap: 9, depth: 10 };
const A = 'M24 0H68L84 16V100H56V74H28V100H0V24ZM36 25L28 33V51H56V25Z';
const D = 'M0 0H62L84 22V78L62 100H0ZM28 25V75H49L56 68V32L49 25Z';
const L = 'M0 0H30V73H84V100H16L0 84Z';
const N = 'M0 0H28L56 46V0H84V100H56L28 54V100H0Z';
const S = 'M18 0H84V25H28V38H68L84 54V82L66 100H0V75H56V62H16L0 46V18Z';
const T = 'M0 0H84V27H57V100H27V27H0Z';

const FRAME = { x: -372, y: -126, width: 744, height: 252 };
const SLANT = 0.2;
const BEAM = { from: -196, to: 290 };

/** A word's metal: its edge, and its face from top to bottom. */
interface Finish {
  readonly edge: Colour;
  readonly face: readonly Colour[];
}

const POLISHED: Finish = { edge: 0x3d8fe0, face: [WHITE, WHITE, 0xdff6ff, 0xa5e9ff, CYAN] };
const SUNSET: Finish = { edge: 0xe0486a, face: [0xfff3bd, AMBER, 0xff9548, 0xf2505c] };
/** The city, standing in the foot of the lower word. It is as long as five letters. */
const SKYLINE = `M-10 110V82h18V70h12l4 8h8v10h22V66h6v-6h4v6h8v20h30V76h16v-8l10 10v10h26V72h10l3-14l3 14h8v18h34V74
  l12-6v12h12v8h26V64h10l6 10h6v12h32V78h14V66h12v20h24V72l10 6h8v10h22V68h8l3-12l3 12h8v14h30v28z`;
/** About the blast: where each shard has flown, its turn and its size. */
const SHARDS = [
  [48, -60, 0.4, 1.1],
  [8, 66, 2.1, 1.1],
  [52, 50, 1.2, 1.5],
  [-30, 58, 4, 0.9],
] as const;

export function drawLogo(surface: CanvasSurface): void {
  paintToFit(surface, FRAME, (painter) => {
    painter.at({ x: 10, y: -118, scale: 0.94 }, () => spell(painter, [L, A, S, T], POLISHED));
    painter.at({ x: 12, y: 19, scale: 0.9 }, () => spell(painter, [S, T, A, N, D], SUNSET, SKYLINE));
    paintBeam(painter);
    painter.at({ x: -282, y: 0, scale: 1.42 }, () => heroSprite(0).paint(painter));
    paintFlash(painter);
    paintRobots(painter);
    sparkle(painter, { x: -186, y: -92 }, 9, WHITE);
    sparkle(painter, { x: 222, y: 100 }, 7, AMBER);
  });
}

/** Centred on the origin, and hanging from it. */
function spell(painter: Painter, letters: readonly string[], finish: Finish, reflection?: string): void {
  const { width, height, gap, depth } = LETTER;
  const word = new Path2D();
  letters.forEach((letter, index) => {
    word.addPath(svg(letter), new DOMMatrix().translate(index * (width + gap), 0));
  });
  painter.context.transform(1, 0, -SLANT, 1, (SLANT * height - letters.length * (width + gap) + gap) / 2, 0);
  for (const y of [0, depth / 2, depth]) painter.at({ y }, () => painter.stroke(word, INK, 11));
  candy(painter, word, { colour: finish.edge, top: 0, bottom: height, depth, castsShadow: false });
  painter.fill(word, painter.linear(0, 0, 0, height, finish.face));
  if (reflection)
    painter.inside(word, () => painter.fill(svg(reflection), css(shade(finish.edge, 0.4), 0.6)));
  painter.rim(word, -3, -3.5, css(shade(finish.edge, 0.2), 0.5));
  painter.rim(word, 2.2, 2.6, css(WHITE, 0.85));
}

function paintBeam(painter: Painter): void {
  const { from, to } = BEAM;
  const band = (reach: number): Path2D => box(from, -reach, to - from, 2 * reach, reach);
  painter.halo(CYAN, 16, () => painter.fill(band(9), 0x2aa9ee));
  painter.fill(band(6.5), 0x8cecff);
  painter.fill(band(3.5), WHITE);
}

function paintFlash(painter: Painter): void {
  painter.at({ x: BEAM.from + 20, turn: 0.2 }, () => {
    glow(painter, ORIGIN, 46, CYAN, 0.6);
    painter.fill(star(0, 0, 29, 11, 7), ICE[1]);
    painter.fill(star(0, 0, 20, 8, 7), WHITE);
  });
}

function paintRobots(painter: Painter): void {
  painter.at({ x: 246, y: -86, scale: 0.7, turn: -0.2 }, () =>
    assembled(sharkPuppet(AT_REST)).paint(painter),
  );
  painter.at({ x: BEAM.to - 8 }, () => {
    blastSprite(FIRE, 44, 1).paint(painter);
    SHARDS.forEach(([x, y, turn, size], index) => {
      const [, colour] = index % 2 === 0 ? RED : STEEL;
      painter.at({ x, y, turn }, () => shardSprite(colour, size).paint(painter));
    });
    painter.at({ x: 32, y: -8, scale: 0.9, turn: 0.6 }, () => assembled(dronePuppet(AT_REST)).paint(painter));
  });
}
