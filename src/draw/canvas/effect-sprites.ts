// The pieces of hits and explosions, in any colour.
import { createRandom, randomBetween } from '../../engine/random.ts';
import { type Colour, css, mix, shade, tint } from '../colour.ts';
import { INK, WHITE } from '../palette.ts';
import { glow, sparkle, streak } from './light.ts';
import { oval, polar, polygon, svg, TAU } from './shapes.ts';
import { around, ORIGIN, type Sprite } from './sprite.ts';
import { label } from './text.ts';

const BLAST_CORNERS = 26;
const SOOT = 0x2b1670;

export function glowSprite(colour: Colour, radius: number, strength: number): Sprite {
  return {
    key: `glow ${colour} ${radius} ${strength}`,
    bounds: around(radius),
    paint: (painter) => glow(painter, ORIGIN, radius, colour, strength),
  };
}

export function dotSprite(colour: Colour, radius: number): Sprite {
  return {
    key: `dot ${colour} ${radius}`,
    bounds: around(radius),
    paint: (painter) => painter.fill(oval(0, 0, radius), colour),
  };
}

export function sparkleSprite(colour: Colour, size: number): Sprite {
  return {
    key: `sparkle ${colour} ${size}`,
    bounds: around(size * 2),
    paint: (painter) => sparkle(painter, ORIGIN, size, colour),
  };
}

/** Flying to the right. */
export function sparkSprite(colour: Colour): Sprite {
  return {
    key: `spark ${colour}`,
    bounds: around(11, 3),
    paint: (painter) => streak(painter, { x: 10, y: 0 }, { x: -11, y: 0 }, 2.2, tint(colour, 0.5)),
  };
}

export function shardSprite(colour: Colour, scale: number): Sprite {
  return {
    key: `shard ${colour} ${scale}`,
    bounds: around(8 * scale, 6 * scale),
    paint: (painter) =>
      painter.at({ scale }, () => {
        painter.fill(svg('M-7-4L4-6L8 2L-2 6Z'), shade(colour, 0.4));
        painter.fill(svg('M-7-4L4-6L5 0L-3 2Z'), tint(colour, 0.15));
      }),
  };
}

export function puffSprite(colour: Colour, radius: number): Sprite {
  return {
    key: `puff ${colour} ${radius}`,
    bounds: around(radius),
    paint(painter) {
      const puff = oval(0, 0, radius);
      painter.fill(puff, mix(colour, SOOT, 0.78));
      painter.rim(puff, radius * 0.12, radius * 0.24, mix(colour, SOOT, 0.45));
    },
  };
}

/** A jagged star of fire, white at its heart. Each `shape` is another outline. */
export function blastSprite(colour: Colour, radius: number, shape: number): Sprite {
  return {
    key: `blast ${colour} ${radius} ${shape}`,
    bounds: around(radius * 1.6),
    paint(painter) {
      const random = createRandom(shape);
      const outline = polygon(
        Array.from({ length: BLAST_CORNERS }, (_, corner) => {
          const reach = corner % 2 ? randomBetween(random, 0.44, 0.56) : randomBetween(random, 0.7, 1.2);
          return polar(0, 0, (corner * TAU) / BLAST_CORNERS, radius * reach);
        }),
      );
      glow(painter, ORIGIN, radius * 1.6, colour, 0.9);
      painter.at({ scale: 1.14 }, () => painter.fill(outline, shade(colour, 0.35)));
      painter.fill(outline, colour);
      painter.at({ scale: 0.72 }, () => painter.fill(outline, tint(colour, 0.55)));
      painter.at({ scale: 0.44 }, () => painter.fill(outline, WHITE));
      glow(painter, ORIGIN, radius, WHITE, 0.3);
    },
  };
}

export function shockwaveSprite(colour: Colour, radius: number): Sprite {
  return {
    key: `shockwave ${colour} ${radius}`,
    bounds: around(radius + 2),
    paint(painter) {
      const haze = [0, 0, 0, 0, 0.08, 0.4].map((opacity) => css(colour, opacity));
      painter.fill(oval(0, 0, radius), painter.radial(0, 0, radius, haze));
      painter.stroke(oval(0, 0, radius), css(tint(colour, 0.5), 0.9), 2.5);
    },
  };
}

export function pointsSprite(points: number, colour: Colour, size: number): Sprite {
  const text = points < 0 ? `${points}` : `+${points}`;
  return {
    key: `points ${points} ${colour} ${size}`,
    bounds: around((text.length * size) / 2 + 4, size),
    paint(painter) {
      label(painter, text, 0, 2, { size, face: 'pixel', colour: INK, outline: INK });
      label(painter, text, 0, 0, { size, face: 'pixel', colour, outline: INK });
    },
  };
}

/** A word or two that names what has just happened. */
export function calloutSprite(text: string, colour: Colour): Sprite {
  const size = 20;
  return {
    key: `callout ${text} ${colour}`,
    bounds: around(text.length * size * 0.5 + 4, size),
    paint(painter) {
      const lettering = { size, spacing: 2, colour: tint(colour, 0.8), outline: shade(colour, 0.6) };
      label(painter, text.toUpperCase(), 0, 0, { face: 'heavy', ...lettering });
    },
  };
}
