// A lecture, as a speech bubble with a ring that runs out.
import { linesOf, widthOf } from '../../../../draw/canvas/cards.ts';
import { shifted } from '../../../../draw/canvas/layers.ts';
import { PIXEL } from '../../../../draw/canvas/pixel-palette.ts';
import { box, oval, svg, TAU } from '../../../../draw/canvas/shapes.ts';
import { around, type Sprite } from '../../../../draw/canvas/sprite.ts';
import { label } from '../../../../draw/canvas/text.ts';
import { clamp } from '../../../../engine/geometry.ts';
import { type Timer, timerOf } from '../../../../engine/power-ups.ts';
import { secondsLeft } from '../../../../engine/time.ts';
import { lectureLine, PROFESSORS } from '../../rules/professor-kinds.ts';
import type { Lecture } from '../../rules/state.ts';
import { standOff } from '../actors/person.ts';
import { CROWN, FOOT, type Stage } from '../stage.ts';

const BUBBLE = { size: 16, nameSize: 12, line: 19, letters: 28, padding: 10, ringRoom: 54, tail: 11 };
const RING = { radius: 16, width: 5, steps: 36 };

function bubbleSprite({ kind, line }: Lecture): Sprite {
  const { size, nameSize, padding, ringRoom } = BUBBLE;
  const lines = linesOf(lectureLine(kind, line), BUBBLE.letters);
  const textWidth = Math.max(...lines.map((words) => widthOf(words, size)));
  const width = ringRoom + textWidth + padding;
  const height = (lines.length + 1) * BUBBLE.line + 2 * padding;
  return {
    key: `lecture ${kind} ${line}`,
    bounds: around(width / 2 + 1, height / 2 + 1),
    paint(painter) {
      const card = box(-width / 2, -height / 2, width, height, 12);
      painter.fill(card, PIXEL.w);
      painter.stroke(card, PIXEL.k, 2);
      const [left, top] = [ringRoom - width / 2, padding + (BUBBLE.line - height) / 2];
      const name = PROFESSORS[kind].name.toUpperCase();
      label(painter, name, left, top, { size: nameSize, face: 'heavy', colour: PIXEL.R, align: 'left' });
      const lettering = { size, face: 'plain', colour: PIXEL.k, align: 'left', maxWidth: textWidth } as const;
      for (const [index, words] of lines.entries()) {
        label(painter, words, left, top + (index + 1) * BUBBLE.line, lettering);
      }
    },
  };
}

/** It points down from its origin, or with -1 up. */
function tailSprite(down: number): Sprite {
  return {
    key: `tail ${down}`,
    bounds: around(BUBBLE.tail + 2),
    paint(painter) {
      const sides = `L-8 0L0 ${down * BUBBLE.tail}L8 0`;
      painter.fill(svg(`M-8 ${-2 * down}${sides}v${-2 * down}z`), PIXEL.w);
      painter.stroke(svg(`M-8 0${sides}`), PIXEL.k, 2);
    },
  };
}

function ringSprite({ ticksLeft, ticksTotal }: Timer): Sprite {
  const step = Math.ceil((RING.steps * ticksLeft) / ticksTotal);
  const seconds = secondsLeft(ticksLeft);
  return {
    key: `ring ${step} ${seconds}`,
    bounds: around(RING.radius + RING.width),
    paint(painter) {
      const arc = new Path2D();
      arc.arc(0, 0, RING.radius, -TAU / 4, (TAU * step) / RING.steps - TAU / 4);
      painter.stroke(oval(0, 0, RING.radius), PIXEL.l, RING.width);
      painter.stroke(arc, PIXEL.r, RING.width);
      label(painter, `${seconds}`, 0, 0, { size: BUBBLE.size, face: 'heavy', colour: PIXEL.k });
    },
  };
}

/** On the lecturer's far side from the student, if there is room, so that it hides neither. */
export function drawLecture(stage: Stage): void {
  const { glass, glassSize, frame } = stage;
  const { lecture, floor, student } = frame.state;
  const timer = timerOf(frame.state.student, 'lecture');
  const lecturer = lecture && floor.professors[lecture.professor];
  if (!timer || !lecturer) return;
  const bubble = bubbleSprite(lecture);
  const { width, height } = bubble.bounds;
  const speaker = shifted(stage.placeOf(lecturer), standOff(stage), 0);
  const listener = stage.placeOf(student);
  const above = stage.toGlass({ x: speaker.x, y: Math.min(speaker.y, listener.y) - CROWN });
  const below = stage.toGlass({ x: speaker.x, y: Math.max(speaker.y, listener.y) + FOOT });
  const room = height + BUBBLE.tail;
  const prefersBelow = speaker.y > listener.y + CROWN && below.y + room < glassSize.height;
  const [tip, down] = prefersBelow || above.y < room ? [below, -1] : [above, 1];
  const root = shifted(tip, 0, -down * BUBBLE.tail);
  const middle = {
    x: clamp(tip.x, width / 2, glassSize.width - width / 2),
    y: root.y - down * (height / 2 - 1),
  };
  glass.stamp(bubble, middle);
  glass.stamp(tailSprite(down), root);
  glass.stamp(ringSprite(timer), shifted(middle, (BUBBLE.ringRoom - width) / 2 + 2, 0));
}
