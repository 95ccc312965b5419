// The name on a chalkboard: its first words in chalk, and its last laid out in pencils.
import type { CanvasSurface } from '../../../cartridge/art.ts';
import { cellsIn } from '../../../draw/canvas/areas.ts';
import { cropCamera } from '../../../draw/canvas/camera.ts';
import type { PixelBrush } from '../../../draw/canvas/pixel-brush.ts';
import { PIXEL } from '../../../draw/canvas/pixel-palette.ts';
import { brushSprite, paintPixelsToFit } from '../../../draw/canvas/pixel-sprite.ts';
import { boundsOf } from '../../../draw/canvas/sprite.ts';
import { type Colour, css, mix } from '../../../draw/colour.ts';
import { grid, type Paints } from '../../../draw/letter-grid.ts';
import { chance } from '../../../draw/noise.ts';
import { INK } from '../../../draw/palette.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import { CLASSIC_PLAN } from '../rules/plans/classic.ts';
import { columnsOf } from '../rules/plans/plan.ts';
import { School } from './school/index.ts';
import { SIDE } from './school/survey.ts';

const BOARD = { x: 0, y: 0, width: 168, height: 62 };
const SLATE = 0x1f4a3b;
/** The share of a chalk line that lets the slate show through. */
const GRAIN = 0.2;
const BACKDROP_DIMMING = 0.86;

/** Lines through points, each point two digits: across, then down. */
const CHALK_LETTERS: Readonly<Record<string, string>> = {
  S: '514010010314445557481807',
  C: '5140200206284857',
  H: '0008 5058 0454',
  O: '203052563828060220',
  L: '000858',
  i: '2428 2121',
  s: '443414051636473808',
  a: '4414050718384748 4447',
};

const WORDS = [
  { text: 'SCHOOL', x: 13, y: 7, size: 1.75, advance: 15, colour: PIXEL.w },
  { text: 'is a', x: 110, y: 7, size: 1.75, advance: 10, colour: 0xffb8c6 },
] as const;

/** Each is the x and y of its rubber, then of its point. The first lies at the bottom of the pile. */
const PENCILS = `
  44,29,42,57 68,29,70,57 43,28,57,49 69,28,55,49
  79,47,99,47 89,28,77,57 88,28,100,57
  106,30,127,30 106,53,131,53 127,29,106,56
  135,28,135,57 133,30,159,30 134,42,155,42 133,53,159,53`;

/** A pencil's letters from its lit side to its dark one, for each pixel from the rubber and from the point. */
const PENCIL = {
  rubber: ['pprr', 'pprR', 'pprR', 'wlgd'],
  shaft: 'Yyyo',
  point: ['.dd.', '.dd.', '.sS.', '.sS.', 'sssS', 'sssS'],
};

/** A maze in white chalk, and the way through it in yellow. */
const DOODLE = grid(`
  #.o.#########
  #.o.#.......#
  #.o.#.#####.#
  #.o...#...#.#
  #.o####.#.#.#
  #.ooooo.#...#
  #####.o.#####
  #...#.ooooo.#
  #.#.#####.o.#
  #.#.......o.#
  #########.o.#`);
const DOODLE_CORNER = { x: 9, y: 31 };

const PALETTE: Paints = PIXEL;

function chalk(brush: PixelBrush, x: number, y: number, colour: Colour): void {
  for (const left of [Math.round(x), Math.round(x) + 1]) {
    for (const top of [Math.round(y), Math.round(y) + 1])
      brush.dot(left, top, chance(left, top) < GRAIN ? mix(colour, SLATE, 0.35) : colour);
  }
}

function paintWords(brush: PixelBrush): void {
  for (const { text, x, y, size, advance, colour } of WORDS) {
    [...text].forEach((letter, index) => {
      for (const line of CHALK_LETTERS[letter]?.split(' ') ?? []) {
        for (let at = 0; at + 3 < line.length; at += 2) {
          const along = (axis: number, share: number): number =>
            size * lerp(Number(line[at + axis]), Number(line[at + axis + 2]), share);
          for (let share = 0; share <= 1; share += 1 / 16)
            chalk(brush, x + index * advance + along(0, share), y + along(1, share), colour);
        }
      }
    });
  }
}

/** The pixels of one pencil. */
function pencilDots([fromX = 0, fromY = 0, toX = 0, toY = 0]: readonly number[]): (Point & {
  colour: Colour;
})[] {
  const length = Math.hypot(toX - fromX, toY - fromY);
  const heading = { x: (toX - fromX) / length, y: (toY - fromY) / length };
  const ends = [
    { x: fromX, y: fromY },
    { x: toX, y: toY },
  ];
  return cellsIn(boundsOf(ends, PENCIL.shaft.length), 1).flatMap(({ x, y }) => {
    const along = (x + 0.5 - fromX) * heading.x + (y + 0.5 - fromY) * heading.y;
    const aside = (y + 0.5 - fromY) * heading.x - (x + 0.5 - fromX) * heading.y;
    if (along < 0 || along >= length) return [];
    const ring = PENCIL.rubber[Math.floor(along)] ?? PENCIL.point[Math.floor(length - along)] ?? PENCIL.shaft;
    const colour = PALETTE[ring.charAt(Math.floor(aside + ring.length / 2))];
    return colour === undefined ? [] : [{ x, y, colour }];
  });
}

function paintBoard(brush: PixelBrush): void {
  const { width, height } = BOARD;
  [PIXEL.k, PIXEL.S, PIXEL.t, PIXEL.h, SLATE].forEach((colour, inset) => {
    brush.rect(inset, inset, width - 2 * inset, height - 2 * inset, colour);
  });
  for (const [x, y] of [
    [40, 18],
    [96, 40],
    [136, 18],
  ] as const)
    brush.oval(x, y, 26, 11, css(PIXEL.w, 0.035));
}

export function drawLogo(surface: CanvasSurface): void {
  const logo = brushSprite('logo', BOARD, (brush) => {
    paintBoard(brush);
    paintWords(brush);
    DOODLE.rows.forEach((row, y) => {
      [...row].forEach((letter, x) => {
        const colour = letter === '#' ? 0x9fc9b8 : PIXEL.y;
        if (letter !== '.') chalk(brush, DOODLE_CORNER.x + 2 * x, DOODLE_CORNER.y + 2 * y, colour);
      });
    });
    for (const pencil of PENCILS.trim().split(/\s+/)) {
      const dots = pencilDots(pencil.split(',').map(Number));
      for (const { x, y } of dots) brush.rect(x - 1, y - 1, 3, 3, PIXEL.k);
      for (const { x, y, colour } of dots) brush.dot(x, y, colour);
    }
  });
  paintPixelsToFit(surface, logo);
}

/** The school after hours. */
export function drawBackdrop(surface: CanvasSurface): void {
  const { context, width, height } = surface;
  const field = { width: columnsOf(CLASSIC_PLAN) * SIDE, height: CLASSIC_PLAN.rows.length * SIDE };
  const middle = { x: field.width / 2, y: field.height / 2 };
  new School(CLASSIC_PLAN).draw(surface, cropCamera(field, surface, middle));
  context.fillStyle = css(INK, BACKDROP_DIMMING);
  context.fillRect(0, 0, width, height);
}
