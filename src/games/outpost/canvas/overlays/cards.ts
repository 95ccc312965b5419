// The cards that prompt the player, and that speak.
import { linesOf, paintCard, widthOf } from '../../../../draw/canvas/cards.ts';
import { box } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { AMBER, GREEN, INK, STEEL, TEXT } from '../../../../draw/palette.ts';
import type { Speech } from '../../scene.ts';
import { dressed } from '../sprites/coats.ts';
import { COMPANION, PLAYER } from '../sprites/crew.ts';

const PROMPT = { size: 14, height: 34, padding: 8 };
const SPEECH = { size: 15, line: 19, letters: 38, portrait: 48, padding: 11 };

const SPEAKERS = {
  lesson: { face: COMPANION.hover[0], colour: GREEN },
  refusal: { face: PLAYER.front.stand[0], colour: AMBER },
};

export function promptSprite(key: string, text: string): Sprite {
  const { size, height, padding } = PROMPT;
  const keyWidth = widthOf(key, size) + 14;
  const textWidth = widthOf(text, size);
  const width = keyWidth + textWidth + 3 * padding;
  const left = padding - width / 2;
  return {
    key: `prompt ${key} ${text}`,
    bounds: around(width / 2 + 1, height / 2 + 1),
    paint(painter) {
      paintCard(painter, width, height, STEEL);
      painter.fill(box(left, -10, keyWidth, 22, 5), STEEL);
      painter.fill(box(left, -11, keyWidth, 20, 5), TEXT);
      label(painter, key, left + keyWidth / 2, -1, {
        size: 12,
        face: 'heavy',
        colour: INK,
        maxWidth: keyWidth,
      });
      label(painter, text, left + keyWidth + padding, 0, {
        size,
        face: 'plain',
        align: 'left',
        maxWidth: textWidth,
      });
    },
  };
}

/** The speaker's face, and the words. */
export function speechSprite({ kind, text }: Speech): Sprite {
  const { face, colour } = SPEAKERS[kind];
  const { size, line, letters, portrait, padding } = SPEECH;
  const lines = linesOf(text, letters);
  const textWidth = Math.max(0, ...lines.map((words) => widthOf(words, size)));
  const width = portrait + textWidth;
  const height = Math.max(1.2, lines.length) * line + 2 * padding;
  return {
    key: `${kind} ${text}`,
    bounds: around(width / 2 + 1, height / 2 + 1),
    paint(painter) {
      paintCard(painter, width, height, colour);
      painter.at({ x: Math.round((portrait - width) / 2), y: face.height + 2, scale: 2 }, () =>
        dressed(face).paint(painter),
      );
      for (const [index, words] of lines.entries()) {
        const y = (index - (lines.length - 1) / 2) * line;
        label(painter, words, portrait - width / 2, y, {
          size,
          face: 'plain',
          align: 'left',
          maxWidth: textWidth - padding,
        });
      }
    },
  };
}
