// Words in the field. Names come from players' files, so they may be of any length, or of none.
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { box, svg } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { type Colour, css, shade, tint } from '../../../../draw/colour.ts';
import { INK, TEXT, WHITE } from '../../../../draw/palette.ts';
import { clamp } from '../../../../engine/geometry.ts';

export interface LevelCard {
  /** Where it stands in the run: "Level 3 of 24". */
  readonly heading: string;
  readonly name: string;
  /** Its hint, or who made it. */
  readonly note: string;
}

const REACH = { x: 400, y: 56 };
const STRIP = { halfHeight: 19, mostCharacters: 28 };
const TEXT_WIDTH = 580;
const MOST_CHARACTERS = { name: 44, note: 72 };
/** `breadth` is that of a usual capital, in ems. */
const NAME_SIZE = { least: 24, most: 42, breadth: 0.7 };

/** On one line, and cut short at a whole character. */
function fitted(text: string, most: number): string {
  const characters = [...text.replace(/[\s\p{Cc}]+/gu, ' ').trim()];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : characters.join('');
}

/** A dark band between two lit lines, which fades out at both ends. */
function paintBand(painter: Painter, halfHeight: number, colour: Colour): void {
  const across = (middle: Colour, opacity: number): CanvasGradient => {
    const stops = [0, opacity, opacity, opacity, opacity, opacity, 0].map((level) => css(middle, level));
    return painter.linear(-REACH.x, 0, REACH.x, 0, stops);
  };
  painter.fill(box(-REACH.x, -halfHeight, 2 * REACH.x, 2 * halfHeight), across(INK, 0.88));
  for (const y of [-halfHeight, halfHeight - 2])
    painter.fill(box(-REACH.x, y, 2 * REACH.x, 2), across(colour, 0.9));
}

/** The card on one line, for where bricks leave it no room. */
export function levelStripSprite({ heading, name, note }: LevelCard, colour: Colour): Sprite {
  const phrases = [heading, fitted(name, STRIP.mostCharacters), fitted(note, STRIP.mostCharacters)];
  const text = phrases.filter(Boolean).join('  ·  ');
  return {
    key: `level strip ${colour} ${text}`,
    bounds: around(REACH.x, STRIP.halfHeight),
    paint(painter) {
      paintBand(painter, STRIP.halfHeight, colour);
      label(painter, text, 0, 0, {
        size: 21,
        face: 'heavy',
        colour: tint(colour, 0.7),
        maxWidth: TEXT_WIDTH,
      });
    },
  };
}

export function levelCardSprite(card: LevelCard, colour: Colour): Sprite {
  const ownName = fitted(card.name, MOST_CHARACTERS.name);
  const name = ownName || card.heading;
  const note = fitted(card.note, MOST_CHARACTERS.note);
  const heading = ownName ? card.heading.toUpperCase() : '';
  return {
    key: `level card ${JSON.stringify([heading, name, note, colour])}`,
    bounds: around(REACH.x, REACH.y),
    paint(painter) {
      paintBand(painter, REACH.y, colour);
      const middle = (heading ? 8 : 0) - (note ? 11 : 0);
      const size = clamp(TEXT_WIDTH / name.length / NAME_SIZE.breadth, NAME_SIZE.least, NAME_SIZE.most);
      const title = { size, face: 'slanted', spacing: 1, maxWidth: TEXT_WIDTH } as const;
      const gloss = painter.linear(0, middle - size / 2, 0, middle + size / 2, [
        WHITE,
        tint(colour, 0.7),
        colour,
      ]);
      label(painter, heading, 0, middle - 33, {
        size: 14,
        face: 'heavy',
        colour: tint(colour, 0.3),
        spacing: 3,
      });
      label(painter, name, 2, middle + 3, { ...title, colour: shade(colour, 0.55) });
      label(painter, name, 0, middle, { ...title, colour: gloss });
      label(painter, note, 0, middle + 38, { size: 19, face: 'plain', colour: TEXT, maxWidth: TEXT_WIDTH });
    },
  };
}

const PLATE_HEIGHT = 22;

/** A lit plate with a few words of ours between arrows, to fit on a rail. */
export function plateSprite(text: string, colour: Colour, arrows: 'onward' | 'down'): Sprite {
  const half = text.length * 5.6 + 32;
  return {
    key: `plate ${text} ${colour} ${arrows}`,
    bounds: around(half + 12, PLATE_HEIGHT),
    paint(painter) {
      const plate = box(-half, -PLATE_HEIGHT / 2, 2 * half, PLATE_HEIGHT, PLATE_HEIGHT / 2);
      painter.halo(colour, 9, () => painter.fill(plate, shade(colour, 0.82)));
      painter.stroke(plate, colour, 1.5);
      const lettering = { size: 14, face: 'heavy', spacing: 2, maxWidth: 2 * half - 64 } as const;
      label(painter, text.toUpperCase(), 1, 0, { ...lettering, colour: tint(colour, 0.75) });
      for (const x of [18 - half, half - 18]) {
        painter.at({ x, turn: arrows === 'down' ? Math.PI / 2 : 0 }, () =>
          painter.stroke(svg('M-5-4.5l4 4.5-4 4.5M1-4.5l4 4.5-4 4.5'), colour, 2),
        );
      }
    },
  };
}
