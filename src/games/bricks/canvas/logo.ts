import type { CanvasSurface } from '../../../cartridge/art.ts';
import { blastSprite, shardSprite } from '../../../draw/canvas/effect-sprites.ts';
import { candy, sparkle } from '../../../draw/canvas/light.ts';
import type { Painter } from '../../../draw/canvas/painter.ts';
import { box, svg } from '../../../draw/canvas/shapes.ts';
import { paintToFit } from '../../../draw/canvas/sprite.ts';
import { drawTrails } from '../../../draw/canvas/trail.ts';
import { type Colour, css, shade, tint } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, INK, ORANGE, VIOLET, WHITE } from '../../../draw/palette.ts';
import { BRICK_COLOURS } from '../look.ts';
import { PLAIN_BALL } from './sprites/ball.ts';
import { capsuleSprite } from './sprites/capsule.ts';
import { paddleSprite } from './sprites/paddle.ts';
import { domeSprite, hullSprite } from './sprites/ufo.ts';

/** Every letter is 100 high. */
interface Letter {
  readonly width: number;
  readonly outline: string;
}

const A: Letter = {
  width: 86,
  outline: `M34 0H52Q59 0 61 7L85 92Q87 100 79 100H66Q60 100 58 94L55 82H31L28 94Q26 100 20 100H7Q-1 100 1 92
    L25 7Q27 0 34 0ZM43 32L36 60H50Z`,
};
const B: Letter = {
  width: 80,
  outline: `M8 0H50Q76 0 76 26Q76 41 65 47Q80 53 80 72Q80 100 52 100H8Q0 100 0 92V8Q0 0 8 0Z
    M28 22V39H43Q51 39 51 30Q51 22 43 22ZM28 60V78H45Q54 78 54 69Q54 60 45 60Z`,
};
const C: Letter = {
  width: 72,
  outline: `M44 0H64Q72 0 72 8V20Q72 28 64 28H47Q29 28 29 50Q29 72 47 72H64Q72 72 72 80V92Q72 100 64 100H44
    Q0 100 0 50Q0 0 44 0Z`,
};
const E: Letter = {
  width: 68,
  outline: `M8 0H60Q68 0 68 8V17Q68 25 60 25H28V38H54Q61 38 61 45V55Q61 62 54 62H28V75H60Q68 75 68 83V92
    Q68 100 60 100H8Q0 100 0 92V8Q0 0 8 0Z`,
};
const I: Letter = { width: 32, outline: 'M8 0H24Q32 0 32 8V92Q32 100 24 100H8Q0 100 0 92V8Q0 0 8 0Z' };
const K: Letter = {
  width: 83,
  outline: `M8 0H20Q28 0 28 8V35L49 4Q52 0 57 0H75Q84 0 79 8L54 48L82 92Q86 100 77 100H58Q53 100 50 96L28 62V92
    Q28 100 20 100H8Q0 100 0 92V8Q0 0 8 0Z`,
};
const R: Letter = {
  width: 80,
  outline: `M8 0H48Q78 0 78 32Q78 53 62 61L79 92Q83 100 74 100H57Q52 100 50 95L36 66H28V92Q28 100 20 100H8
    Q0 100 0 92V8Q0 0 8 0ZM28 23V44H42Q52 44 52 33Q52 23 42 23Z`,
};

const FRAME = { x: -330, y: -6, width: 660, height: 232 };
const LETTER_GAP = 8;
const MASONRY: readonly Colour[] = [BRICK_COLOURS[3], ORANGE, BRICK_COLOURS[2], BRICK_COLOURS[1], 0x3fa9ff];
const COURSE = { height: 20, brick: 40 };
const IMPACT = { x: 222, y: 46 };
/** About the impact: where each shard has flown, its turn and its size. */
const SHARDS = [
  [-34, -34, 0.4, 1.3],
  [8, -38, 2.1, 0.9],
  [44, -32, 1.2, 1.6],
  [70, -8, 3, 1],
  [84, -34, 5, 0.7],
  [-8, 52, 4, 1.1],
] as const;

export function drawLogo(surface: CanvasSurface): void {
  paintToFit(surface, FRAME, (painter) => {
    painter.at({ y: 14, scale: 1.16 }, () =>
      spell(painter, [B, R, I, C, K], (outline, index) =>
        paintMasonry(painter, outline, MASONRY[index] ?? CORAL),
      ),
    );
    painter.at({ y: 149, scale: 0.63 }, () => {
      painter.context.transform(1, 0, -0.16, 1, 8, 0);
      spell(painter, [B, R, E, A, K, E, R], (outline) => paintChrome(painter, outline));
    });
    paintCast(painter);
    paintShot(painter);
  });
}

/** Centred on the origin, and hanging from it. */
function spell(
  painter: Painter,
  word: readonly Letter[],
  paint: (outline: Path2D, index: number) => void,
): void {
  let x = -word.reduce((width, letter) => width + letter.width + LETTER_GAP, -LETTER_GAP) / 2;
  word.forEach((letter, index) => {
    painter.at({ x }, () => paint(svg(letter.outline), index));
    x += letter.width + LETTER_GAP;
  });
}

function paintMasonry(painter: Painter, outline: Path2D, colour: Colour): void {
  candy(painter, outline, { colour, top: 0, bottom: 100, depth: 9 });
  painter.inside(outline, () => {
    for (let course = 0; course * COURSE.height < 100; course++) {
      for (let x = course % 2 ? -26 : -6; x < 100; x += COURSE.brick) {
        const brick = box(x, course * COURSE.height, COURSE.brick, COURSE.height, 3);
        painter.rim(brick, 2, 2.4, css(WHITE, 0.35));
        painter.rim(brick, -2, -3, css(shade(colour, 0.5), 0.3));
        painter.stroke(brick, shade(colour, 0.45), 1.4);
      }
    }
  });
}

/** The paddle's own metal. */
function paintChrome(painter: Painter, outline: Path2D): void {
  candy(painter, outline, { colour: 0xa9b4e6, top: 0, bottom: 100, depth: 11 });
  const sheen = [WHITE, WHITE, 0xdfe5fb, 0xc3ccf2, 0x98a3d8, 0xc9d3f7, tint(CORAL, 0.55)];
  painter.fill(outline, painter.linear(0, 0, 0, 100, sheen));
  painter.rim(outline, -2, -3, css(INK, 0.25));
  painter.rim(outline, 2, 3, WHITE);
}

function paintCast(painter: Painter): void {
  painter.at({ x: -276, y: 40, scale: 0.39, turn: -0.28 }, () => {
    for (const sprite of [hullSprite(0, 1), domeSprite('scheming', 1)]) sprite.paint(painter);
  });
  painter.at({ x: -268, y: 150, scale: 0.95, turn: 0.3 }, () => capsuleSprite('M').paint(painter));
  sparkle(painter, { x: -292, y: 106 }, 8, VIOLET);
  sparkle(painter, { x: -226, y: 200 }, 6, GREEN);
  sparkle(painter, { x: -182, y: 150 }, 12, WHITE);
}

/** The ball has come off the paddle, and the K is taking the blow. */
function paintShot(painter: Painter): void {
  painter.at({ x: 268, y: 192, scale: 0.78, turn: -0.1 }, () => paddleSprite(140).paint(painter));
  painter.at(IMPACT, () => {
    blastSprite(0xff9d42, 34, 1).paint(painter);
    for (const [x, y, turn, size] of SHARDS) {
      painter.at({ x, y, turn }, () => shardSprite(MASONRY.at(-1) ?? CYAN, size).paint(painter));
    }
    painter.at({ x: 12, y: 16, scale: 1.7 }, () => {
      const path = [
        { x: 0, y: 0 },
        { x: 30, y: 82 },
      ];
      drawTrails(painter, [path], PLAIN_BALL.ribbons);
      PLAIN_BALL.sprite.paint(painter);
    });
  });
  sparkle(painter, { x: 308, y: 96 }, 7, AMBER);
}
