import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Figure } from '../../../cartridge/picture.ts';
import type { Painter } from '../../../draw/canvas/painter.ts';
import { around, paintToFit, type Sprite } from '../../../draw/canvas/sprite.ts';
import type { Box } from '../../../engine/geometry.ts';
import { brickFigure, powerFigure } from '../look.ts';
import { BRICK_KINDS, BRICKS, type BrickKind } from '../rules/brick-kinds.ts';
import { DEFAULT_CONFIG } from '../rules/config.ts';
import { POWER_IDS } from '../rules/power-ups.ts';
import { COLUMN, ROW } from './field.ts';
import { PLAIN_BALL } from './sprites/ball.ts';
import { BOMB } from './sprites/bomb.ts';
import { brickSprite } from './sprites/brick.ts';
import { capsuleSprite } from './sprites/capsule.ts';
import { paddleSprite } from './sprites/paddle.ts';
import { domeSprite, hullSprite } from './sprites/ufo.ts';

/** A thing at rest, about its centre. */
interface Portrait {
  /** What a picture of it alone must show. */
  readonly frame: Box;
  paint(painter: Painter): void;
}

const PADDLE_WIDTH = DEFAULT_CONFIG.medium_paddle_size * COLUMN;

function portrait(frame: Box, sprites: readonly Sprite[], x = 0, y = 0): Portrait {
  return {
    frame,
    paint: (painter) =>
      painter.at({ x, y }, () => {
        for (const sprite of sprites) sprite.paint(painter);
      }),
  };
}

function brickPortrait(kind: BrickKind, width: number): Portrait {
  const sprite = brickSprite({ kind, width, pips: BRICKS[kind].cycle?.length });
  return portrait(around(width / 2 + 2, ROW / 2 + 4), [sprite], -width / 2, -ROW / 2);
}

/** Every figure that the art knows, for bricks of so many columns. */
export function portraitsOf(brickLength = DEFAULT_CONFIG.brick_length): ReadonlyMap<Figure, Portrait> {
  return new Map([
    ...BRICK_KINDS.map((kind) => [brickFigure(kind), brickPortrait(kind, brickLength * COLUMN)] as const),
    ...POWER_IDS.map(
      (power) => [powerFigure(power), portrait(around(32, 18), [capsuleSprite(power)])] as const,
    ),
    ['ball', portrait(around(38), [PLAIN_BALL.sprite])],
    ['paddle', portrait(around(PADDLE_WIDTH / 2 + 2, 16), [paddleSprite(PADDLE_WIDTH)], 0, -ROW / 2)],
    [
      'ufo',
      portrait({ x: -136, y: -60, width: 272, height: 132 }, [hullSprite(0, 0), domeSprite('scheming', 0)]),
    ],
    ['bomb', portrait(BOMB.bounds, [BOMB])],
  ]);
}

export function drawFigure(surface: CanvasSurface, figure: Figure): void {
  const known = portraitsOf().get(figure);
  if (known) paintToFit(surface, known.frame, known.paint);
}
