// The card between two floors: a leaf of ruled paper, and a grade that is stamped on it.
import { easeOut, progressOf } from '../../../../draw/canvas/easing.ts';
import { shifted } from '../../../../draw/canvas/layers.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { box, oval } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { type Colour, css } from '../../../../draw/colour.ts';
import { INK } from '../../../../draw/palette.ts';
import type { Grade } from '../../rules/grades.ts';
import type { Report } from '../../rules/state.ts';
import { marksOf } from '../../wording.ts';
import type { Stage } from '../stage.ts';

const CARD = { width: 340, height: 246, heading: 66, line: 32, margin: 34, valueRight: 230, shadow: 6 };
const PAPER = 0xfbf3dc;
const STAMP = { x: 116, y: 30, radius: 46, turn: -0.2, fallsFrom: 2.4 };
const TICKS = { arrived: 14, stampFalls: 30, stampLands: 40 };
const SLIDE = 40;
const DIMMING = 0.4;

const INKS: Readonly<Record<Grade, Colour>> = {
  'A+': PIXEL.E,
  A: PIXEL.E,
  B: PIXEL.b,
  C: PIXEL.O,
  D: PIXEL.R,
  F: PIXEL.R,
};

/** From its top left corner. */
function paintCard(painter: Painter, report: Report): void {
  const { width, height, heading, line, margin, shadow } = CARD;
  const left = margin + 12;
  const write = (text: string, y: number, size: number, colour: Colour): void =>
    label(painter, text, left, y, {
      size,
      face: 'plain',
      colour,
      align: 'left',
      maxWidth: width - left - 12,
    });
  painter.fill(box(shadow, shadow, width, height, 6), css(INK, 0.5));
  painter.fill(box(0, 0, width, height, 6), PAPER);
  label(painter, 'REPORT CARD', left, 26, { size: 16, face: 'pixel', colour: PIXEL.B, align: 'left' });
  write(`Floor ${report.floor}: ${report.name}`, 50, 15, PIXEL.d);
  for (const [index, [title, value]] of marksOf(report).entries()) {
    const y = heading + (index + 1) * line;
    painter.fill(box(0, y, width, 1), css(PIXEL.b, 0.35));
    painter.fill(oval(margin / 2, y - line / 2, 5), PIXEL.n);
    write(title, y - 14, 14, PIXEL.d);
    label(painter, value, CARD.valueRight, y - 14, {
      size: 18,
      face: 'heavy',
      colour: PIXEL.k,
      align: 'right',
    });
  }
  painter.fill(box(0, heading, width, 2), css(PIXEL.b, 0.6));
  painter.fill(box(margin, 0, 2, height), css(PIXEL.r, 0.6));
}

function cardSprite(report: Report): Sprite {
  const { width, height, shadow } = CARD;
  return {
    key: `report ${JSON.stringify(report)}`,
    bounds: around(width / 2 + shadow, height / 2 + shadow),
    paint: (painter) => painter.at({ x: -width / 2, y: -height / 2 }, () => paintCard(painter, report)),
  };
}

function stampSprite(grade: Grade): Sprite {
  const { radius, turn } = STAMP;
  const colour = INKS[grade];
  return {
    key: `grade ${grade}`,
    bounds: around(radius + 3),
    paint(painter) {
      painter.fill(oval(0, 0, radius), css(colour, 0.1));
      painter.stroke(oval(0, 0, radius), colour, 5);
      painter.stroke(oval(0, 0, radius - 7), colour, 1.5);
      painter.at({ turn }, () =>
        label(painter, grade, 0, 0, { size: 50, face: 'heavy', colour, maxWidth: 60 }),
      );
    },
  };
}

/** In the middle, or beside the student who is cheering there. */
export function drawReportCard(stage: Stage, report: Report): void {
  const { glass, glassSize, frame } = stage;
  const ticks = frame.state.phaseTicks + frame.blend;
  const arrived = easeOut(progressOf(ticks, 0, TICKS.arrived));
  const landed = progressOf(ticks, TICKS.stampFalls, TICKS.stampLands);
  const motion = frame.reducedMotion ? 0 : 1;
  const middle = glassSize.width / 2;
  const studentX = stage.toGlass(stage.placeOf(frame.state.student)).x;
  const clearance = CARD.width / 2 + 2 * SLIDE;
  const aside =
    studentX < middle ? Math.max(middle, studentX + clearance) : Math.min(middle, studentX - clearance);
  const place = {
    x: middle > clearance + CARD.width / 2 ? aside : middle,
    y: Math.max(CARD.height, glassSize.height) / 2 + motion * SLIDE * (1 - arrived),
  };
  glass.wash(INK, DIMMING * arrived);
  glass.stamp(cardSprite(report), place, { opacity: arrived });
  const size = 1 + motion * (STAMP.fallsFrom - 1) * (1 - landed ** 2);
  glass.stamp(stampSprite(report.grade), shifted(place, STAMP.x, STAMP.y), { opacity: landed, size });
}
