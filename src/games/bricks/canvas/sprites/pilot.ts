import type { Painter } from '../../../../draw/canvas/painter.ts';
import { oval, svg } from '../../../../draw/canvas/shapes.ts';
import type { Sprite } from '../../../../draw/canvas/sprite.ts';
import { css, shade, tint } from '../../../../draw/colour.ts';
import { AMBER, CORAL, CYAN, GREEN, INK, WHITE } from '../../../../draw/palette.ts';

export type Mood = 'scheming' | 'blinking' | 'gloating' | 'hurt' | 'furious';

const FLUSHED = 0xff7a5c;

/** `gaze` is -1 to look left, 0 ahead and 1 right. */
type Features = (painter: Painter, gaze: number) => void;

const FACES: Readonly<Record<Mood, readonly [eyes: Features, mouth: Features]>> = {
  scheming: [paintGlare, paintGrin],
  blinking: [paintShutEyes, paintGrin],
  gloating: [paintShutEyes, paintRoar],
  hurt: [paintCrossedEyes, paintGasp],
  furious: [paintGlare, paintRoar],
};

/** The pilot under its dome, about the same origin as the hull. */
export function cockpitSprite(mood: Mood, gaze: number): Sprite {
  return {
    key: `cockpit ${mood} ${gaze}`,
    bounds: { x: -76, y: -88, width: 152, height: 94 },
    paint(painter) {
      const dome = svg('M-68-14C-70-108 70-108 68-14Q0 8-68-14Z');
      const brass = painter.linear(-70, 0, 70, 0, [tint(AMBER, 0.5), AMBER, shade(AMBER, 0.4)]);
      painter.fill(dome, painter.linear(0, -90, 0, 0, [0x12284d, 0x1a6a7e]));
      painter.inside(dome, () => paintPilot(painter, mood, gaze));
      painter.rim(dome, 4, 3, css(CYAN, 0.35));
      painter.stroke(dome, css(tint(CYAN, 0.5), 0.8), 1.5);
      painter.stroke(svg('M-55-38Q-51-60-34-70'), css(WHITE, 0.8), 4);
      painter.stroke(svg('M-69-13Q0 10 69-13'), 0x343063, 9);
      painter.stroke(svg('M-69-15Q0 8 69-15'), brass, 5);
    },
  };
}

function paintPilot(painter: Painter, mood: Mood, gaze: number): void {
  const skin = mood === 'furious' ? FLUSHED : GREEN;
  painter.fill(oval(0, -6, 26, 16), 0x46308c);
  painter.at({ x: gaze * 3, turn: gaze * 0.06 }, () => {
    for (const side of [-1, 1]) {
      painter.stroke(svg(`M${side * 12}-56Q${side * 15}-68 ${side * 24}-70`), shade(skin, 0.2), 3);
      painter.fill(oval(side * 24, -70, 4), AMBER);
    }
    const head = svg('M0-62C40-62 42-32 18-17Q0-5-18-17C-42-32-40-62 0-62Z');
    painter.fill(head, painter.radial(-12, -54, 56, [tint(skin, 0.5), skin, shade(skin, 0.45)]));
    for (const paintFeatures of FACES[mood]) paintFeatures(painter, gaze);
  });
}

function paintGlare(painter: Painter, gaze: number): void {
  for (const side of [-1, 1]) {
    painter.fill(svg(`M${side * 4}-34L${side * 26}-46Q${side * 27}-26 ${side * 4}-34Z`), INK);
    painter.fill(oval(side * 17 + gaze * 3, -36, 2.8), CORAL);
    painter.stroke(svg(`M${side * 4}-39L${side * 25}-50`), css(INK, 0.6), 2);
  }
}

function paintShutEyes(painter: Painter): void {
  painter.stroke(svg('M-25-39Q-15-43-6-34M25-39Q15-43 6-34'), INK, 3);
}

function paintCrossedEyes(painter: Painter): void {
  painter.stroke(svg('M-23-45l14 7-14 7M23-45l-14 7 14 7'), INK, 3.5);
}

function paintGrin(painter: Painter): void {
  painter.fill(svg('M-10-25Q0-21 10-25Q0-11-10-25Z'), INK);
  painter.fill(svg('M-7-24l2 4 2-3ZM7-24l-2 4-2-3Z'), WHITE);
}

function paintRoar(painter: Painter): void {
  painter.fill(svg('M-14-28Q0-25 14-28Q11-14 0-14Q-11-14-14-28Z'), INK);
  painter.fill(oval(0, -17, 5, 2.5), CORAL);
  painter.fill(svg('M-10-27.5l2.5 6 3-5.3ZM10-27.5l-2.5 6-3-5.3Z'), WHITE);
}

function paintGasp(painter: Painter): void {
  painter.fill(oval(0, -21, 5.5, 6.5), INK);
}
