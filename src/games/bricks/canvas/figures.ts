import type { CanvasSurface } from '../../../cartridge/art.ts';
import type { Figure } from '../../../cartridge/picture.ts';
import type { Painter } from '../../../draw/canvas/painter.ts';
import { around, paintToFit, type Sprite } from '../../../draw/canvas/sprite.ts';
import type { Box } from '../../../engine/geometry.ts';
import { brickKindOf, powerOf } from '../look.ts';
import { BRICKS, type BrickKind } from '../rules/brick-kinds.ts';
import { DEFAULT_CONFIG } from '../rules/config.ts';
import { bossPortraitOf } from './bosses/portraits.ts';
import { COLUMN, ROW } from './field.ts';
import { PLAIN_BALL } from './sprites/ball.ts';
import { BOMB } from './sprites/bomb.ts';
import { paintBrick } from './sprites/brick.ts';
import { capsuleSprite } from './sprites/capsule.ts';
import { paddleSprite } from './sprites/paddle.ts';
import { domeSprite, hullSprite } from './sprites/ufo.ts';

/** A thing at rest, about its centre. */
interface Portrait {
  /** What a picture of it alone must show. */
  readonly frame: Box;
  paint(painter: Painter): void;
}

function portrait(frame: Box, sprites: readonly Sprite[], x = 0, y = 0): Portrait {
  return {
    frame,
    paint: (painter) =>
      painter.at({ x, y }, () => {
        for (const sprite of sprites) sprite.paint(painter);
      }),
  };
}

/** Framed by its own cell, so that figures side by side make a wall. */
function brickPortrait(kind: BrickKind, width: number): Portrait {
  const look = { kind, width, pips: BRICKS[kind].cycle?.length };
  return {
    frame: around(width / 2, ROW / 2),
    paint: (painter) => painter.at({ x: -width / 2, y: -ROW / 2 }, () => paintBrick(painter, look)),
  };
}

function paddlePortrait(width: number): Portrait {
  return portrait(around(width / 2 + 2, 16), [paddleSprite(width)], 0, -ROW / 2);
}

/** Bricks and the paddle are so many columns wide, or else as wide as usual. */
export function portraitOf(figure: Figure, columns?: number): Portrait | undefined {
  const kind = brickKindOf(figure);
  if (kind) return brickPortrait(kind, (columns ?? DEFAULT_CONFIG.brick_length) * COLUMN);
  const power = powerOf(figure);
  if (power) return portrait(around(32, 18), [capsuleSprite(power)]);
  switch (figure) {
    case 'paddle':
      return paddlePortrait((columns ?? DEFAULT_CONFIG.medium_paddle_size) * COLUMN);
    case 'ball':
      return portrait(around(38), [PLAIN_BALL.sprite]);
    case 'ufo':
      return portrait({ x: -136, y: -60, width: 272, height: 132 }, [
        hullSprite(0, 0),
        domeSprite('scheming', 0),
      ]);
    case 'bomb':
      return portrait(BOMB.bounds, [BOMB]);
    default:
      return bossPortraitOf(figure);
  }
}

export function drawFigure(surface: CanvasSurface, figure: Figure): void {
  const known = portraitOf(figure);
  if (known) paintToFit(surface, known.frame, known.paint);
}
