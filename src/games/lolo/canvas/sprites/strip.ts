// The panels above the tray. Each has its origin at its top left corner, but a goal at its middle.
import { candy } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, svg } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { type Colour, css, mix, shade, tint } from '../../../../draw/colour.ts';
import { AMBER, CORAL, INK, LINE, MUTED, PANEL, TEXT, VIOLET } from '../../../../draw/palette.ts';
import type { Size } from '../../../../engine/geometry.ts';
import { lookOf } from '../../look.ts';
import { tileValue, typeOf } from '../../rules/grid.ts';
import type { Objective } from '../../rules/state.ts';
import { STRIP } from '../field.ts';
import { shortValue } from './face.ts';
import { paintMark } from './mark.ts';

export const GOAL: Size = { width: 64, height: 36 };

const CAPTION = { size: 12, face: 'plain', colour: MUTED, spacing: 1.4, align: 'left' } as const;

interface Panel {
  readonly name: string;
  readonly width: number;
  readonly accent?: Colour;
}

function panelSprite({ name, width, accent }: Panel, fill: (painter: Painter) => void): Sprite {
  return {
    key: `panel ${name} ${width} ${accent}`,
    bounds: { x: 0, y: 0, width, height: STRIP.height },
    paint(painter) {
      const panel = box(1, 1, width - 2, STRIP.height - 2, 16);
      painter.fill(panel, accent === undefined ? PANEL : mix(PANEL, accent, 0.16));
      painter.stroke(panel, accent ?? LINE, accent === undefined ? 1 : 2);
      fill(painter);
    },
  };
}

export function movesSprite(width: number, left: number, isLow: boolean): Sprite {
  return panelSprite({ name: `moves ${left}`, width, accent: isLow ? CORAL : undefined }, (painter) => {
    const colour = isLow ? tint(CORAL, 0.3) : TEXT;
    label(painter, String(left), width / 2, 23, { size: 30, face: 'heavy', colour, maxWidth: width - 16 });
    const words = left === 1 ? 'move left' : 'moves left';
    label(painter, words, width / 2, 46, { size: 13, face: 'plain', colour: MUTED, maxWidth: width - 16 });
  });
}

/** The goals themselves are stamped over it. */
export function goalsSprite(width: number, cleared: number, count: number): Sprite {
  return panelSprite({ name: `goals ${cleared} ${count}`, width }, (painter) => {
    label(painter, 'GOALS', 15, 21, CAPTION);
    label(painter, `${cleared} of ${count}`, 15, 40, {
      size: 16,
      face: 'heavy',
      align: 'left',
      maxWidth: 56,
    });
  });
}

export function progressSprite(width: number, moves: number, limit: number): Sprite {
  return panelSprite({ name: `progress ${moves} ${limit}`, width }, (painter) => {
    const track = width - 36;
    const filled = Math.max(10, track * (1 - moves / limit));
    label(painter, 'MOVES', 18, 21, CAPTION);
    label(painter, `${moves} of ${limit} played`, width - 18, 21, {
      size: 14,
      face: 'plain',
      align: 'right',
    });
    painter.fill(box(18, 36, track, 10, 5), 0x080a16);
    painter.fill(box(18, 36, filled, 10, 5), VIOLET);
    painter.fill(box(8 + filled, 36, 10, 10, 5), tint(VIOLET, 0.7));
  });
}

interface Seat {
  readonly name: string;
  readonly score: number;
  readonly colour: Colour;
  readonly isToMove: boolean;
}

export function seatSprite(width: number, { name, score, colour, isToMove }: Seat): Sprite {
  const panel = { name: `seat ${name} ${score} ${colour}`, width, accent: isToMove ? colour : undefined };
  return panelSprite(panel, (painter) => {
    label(painter, name.toUpperCase(), 16, 19, { ...CAPTION, colour, maxWidth: width - 100 });
    const digits = { size: 16, face: 'pixel', align: 'left', maxWidth: width - 32 } as const;
    label(painter, String(score), 16, 41, { ...digits, colour: isToMove ? AMBER : MUTED });
    if (!isToMove) return;
    painter.fill(box(width - 78, 9, 68, 20, 10), colour);
    label(painter, 'to play', width - 44, 18.5, { size: 13, face: 'heavy', colour: INK, maxWidth: 56 });
  });
}

export function goalSprite({ tile, isCleared }: Objective): Sprite {
  const { colour, shape } = lookOf(typeOf(tile));
  const { width, height } = GOAL;
  return {
    key: `goal ${tile} ${isCleared}`,
    bounds: around(width / 2 + 3, height / 2 + 6),
    paint(painter) {
      const chip = box(-width / 2, -height / 2 - 1, width, height, 11);
      if (isCleared) painter.stroke(chip, css(colour, 0.55), 1.5);
      else candy(painter, chip, { colour, top: -height / 2, bottom: height / 2, depth: 3 });
      paintMark(painter, shape, {
        colour: isCleared ? colour : shade(colour, 0.7),
        scale: 0.74,
        x: -17,
        y: -1,
      });
      const lettering = { size: 20, face: 'heavy', colour: INK, maxWidth: 36 } as const;
      if (isCleared) painter.stroke(svg('M3-1L8 5L18-7'), colour, 3.5);
      else label(painter, shortValue(tileValue(tile)), 10, -1, lettering);
    },
  };
}
