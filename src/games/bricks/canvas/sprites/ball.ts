import { glow } from '../../../../draw/canvas/light.ts';
import type { Painter } from '../../../../draw/canvas/painter.ts';
import { oval, polar, star, svg, TAU } from '../../../../draw/canvas/shapes.ts';
import { around, ORIGIN, type Sprite } from '../../../../draw/canvas/sprite.ts';
import type { Ribbon } from '../../../../draw/canvas/trail.ts';
import { type Colour, css, tint } from '../../../../draw/colour.ts';
import { AMBER, BLUE, CYAN, GREEN, INK, ORANGE, PINK, VIOLET, WHITE } from '../../../../draw/palette.ts';
import { POWER_COLOURS } from '../../look.ts';
import { BALL_SIZE } from '../../rules/board.ts';
import { COLUMN } from '../field.ts';

const RADIUS = (BALL_SIZE.width * COLUMN) / 2;
const RIM = 2;
const GLOW_RADIUS = 38;

/** What a ball does to a brick, and how fast it flies. No two of either hold at once. */
export const TEMPERS = ['T', 'blast', 'weak'] as const;
export const PACES = ['F', 'slow'] as const;
type Temper = (typeof TEMPERS)[number];
type Pace = (typeof PACES)[number];

interface Fire {
  readonly flame: Colour;
  readonly core: Colour;
}

interface Dress extends Fire {
  /** Half its trail's width. */
  readonly wake: number;
  readonly under?: (painter: Painter) => void;
  readonly over?: (painter: Painter) => void;
}

const PLAIN: Dress = { flame: ORANGE, core: AMBER, wake: RADIUS + RIM };

const DRESSES: Readonly<Record<Temper, Dress>> = {
  T: { flame: 0x8a4dff, core: PINK, wake: RADIUS + 2 * RIM, under: paintTeeth },
  blast: { flame: 0xff3b1f, core: AMBER, wake: RADIUS + 3 * RIM, under: paintFireball },
  weak: { flame: 0x6b7399, core: 0x9aa3c7, wake: RADIUS / 2, over: paintCrack },
};

const PACE_FIRES: Readonly<Record<Pace, Fire>> = {
  F: { flame: BLUE, core: CYAN },
  slow: { flame: 0x1fae8a, core: GREEN },
};

interface BallLook {
  readonly sprite: Sprite;
  readonly ribbons: readonly Ribbon[];
}

/** The ball is the only white-hot round thing in play. Its pace colours whatever its temper does not. */
export function ballLook(temper?: Temper, pace?: Pace): BallLook {
  const dress = temper ? DRESSES[temper] : PLAIN;
  const fire = pace ? PACE_FIRES[pace] : dress;
  const flame = temper ? dress.flame : fire.flame;
  return {
    ribbons: [
      { colour: flame, radius: dress.wake },
      { colour: fire.core, radius: Math.min(RADIUS, dress.wake) / 2 },
    ],
    sprite: {
      key: `ball ${temper} ${pace}`,
      bounds: around(GLOW_RADIUS),
      paint(painter) {
        glow(painter, ORIGIN, GLOW_RADIUS, temper ? flame : fire.core, 0.7);
        if (pace === 'slow') painter.stroke(oval(0, 0, RADIUS * 2), css(fire.core, 0.6), 1.5);
        dress.under?.(painter);
        painter.fill(oval(0, 0, RADIUS + RIM), flame);
        const heat = painter.radial(-3, -3, 14, [WHITE, WHITE, tint(fire.core, 0.35)]);
        painter.fill(oval(0, 0, RADIUS + 0.5), heat);
        dress.over?.(painter);
      },
    },
  };
}

export const PLAIN_BALL = ballLook();

function paintTeeth(painter: Painter): void {
  painter.fill(star(0, 0, RADIUS * 2, RADIUS + 1, 8), tint(VIOLET, 0.3));
}

function paintFireball(painter: Painter): void {
  const tongues = 5;
  const tongue = svg('M-7-7Q-9-19 5-23Q0-15 8-7Z');
  for (let each = 0; each < tongues; each++) {
    painter.at({ turn: (each * TAU) / tongues }, () =>
      painter.fill(tongue, painter.radial(0, 0, 23, [AMBER, AMBER, 0xff4a1f])),
    );
  }
}

function paintCrack(painter: Painter): void {
  painter.stroke(svg('M1-10l-4 6 6 4-4 5 1 5M3 0l5-2'), INK, 1.8);
}

/** The sparks that wheel about a ball under Chaos. */
export const CHAOS_SPARKS: Sprite = {
  key: 'chaos sparks',
  bounds: around(RADIUS * 3.2),
  paint(painter) {
    const colour = POWER_COLOURS.chaos;
    for (const turn of [0, TAU / 3, (2 * TAU) / 3]) {
      painter.at({ ...polar(0, 0, turn, RADIUS * 2.1), turn }, () =>
        painter.halo(colour, 5, () => painter.stroke(svg('M-2-9l5 6-6 5 5 7'), tint(colour, 0.5), 2.2)),
      );
    }
  },
};
