// Words on the glass, in the style of the page's own panels.
import { type Colour, css } from '../colour.ts';
import { PANEL } from '../palette.ts';
import type { Painter } from './painter.ts';
import { box, svg } from './shapes.ts';
import { around, type Sprite } from './sprite.ts';
import { label } from './text.ts';

/** A letter is about this share of its size wide. A sprite's bounds are needed before anything can be measured. */
const LETTER_WIDTH = 0.51;
const TAG = { size: 13, height: 23, tip: 6 };

export function widthOf(text: string, size: number): number {
  return Math.ceil(text.length * size * LETTER_WIDTH);
}

export function paintCard(painter: Painter, width: number, height: number, edge: Colour): void {
  const card = box(-width / 2, -height / 2, width, height, 8);
  painter.fill(card, css(PANEL, 0.94));
  painter.stroke(card, edge, 1.5);
}

/** A name that points down at its origin. */
export function tagSprite(text: string, colour: Colour): Sprite {
  const width = widthOf(text, TAG.size) + 20;
  const y = -TAG.tip - TAG.height / 2;
  return {
    key: `tag ${text} ${colour}`,
    bounds: around(width / 2 + 1, TAG.height + TAG.tip + 1),
    paint(painter) {
      painter.at({ y }, () => paintCard(painter, width, TAG.height, colour));
      painter.fill(svg(`M-5 ${-TAG.tip}h10L0 0z`), colour);
      label(painter, text, 0, y, { size: TAG.size, face: 'plain', colour, maxWidth: width - 10 });
    },
  };
}

/** Breaks a text at its spaces, into lines of at most so many letters. */
export function linesOf(text: string, letters: number): string[] {
  return text.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
}
