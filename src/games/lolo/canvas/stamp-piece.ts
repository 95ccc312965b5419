import { glowSprite } from '../../../draw/canvas/effect-sprites.ts';
import type { Sheet } from '../../../draw/canvas/stamper.ts';
import { tint } from '../../../draw/colour.ts';
import { lookOf } from '../look.ts';
import type { Pose } from '../motion/pose.ts';
import { typeOf } from '../rules/grid.ts';
import { centreOf } from './field.ts';
import { cellsOf, type Piece } from './pieces.ts';
import { linkedSprite, looseSprite } from './sprites/body.ts';
import { faceSprite } from './sprites/face.ts';

interface Manner {
  readonly numbered: boolean;
  readonly opacity?: number;
  /** From 0 to 1: how far its colour goes towards white. */
  readonly brightness?: number;
  /** The clock that max tiles blink by. */
  readonly seconds?: number;
}

/** What linked stars lie on: their own gold would hide them. */
const TOFFEE = 0xe8692a;
const BLINK = { everySeconds: 4.3, seconds: 0.14 };

/** Each column keeps its own time, so that stars do not blink in chorus. */
function isBlinking({ tile, x }: Pose, seconds: number | undefined): boolean {
  if (seconds === undefined || typeOf(tile) !== 'max') return false;
  return (seconds + x + 1) % BLINK.everySeconds < BLINK.seconds;
}

export function stampPiece(sheet: Sheet, piece: Piece, manner: Manner): void {
  const { numbered, opacity, brightness = 0, seconds } = manner;
  const [first] = piece;
  const { colour } = lookOf(typeOf(first.tile));
  const style = { opacity, size: first.size };
  const place = centreOf(first);
  const isMax = typeOf(first.tile) === 'max';
  const coat = tint(isMax ? TOFFEE : colour, brightness);

  if (first.isPlayable) sheet.stamp(linkedSprite(cellsOf(piece), coat), place, style);
  else if (isMax) sheet.stamp(glowSprite(colour, 70, 0.8), place, style);
  else sheet.stamp(looseSprite(colour), place, style);

  for (const pose of piece) {
    const { tile, isPlayable } = pose;
    const face = faceSprite({ tile, isPlayable, numbered, isBlinking: isBlinking(pose, seconds) });
    sheet.stamp(face, centreOf(pose), style);
  }
}
