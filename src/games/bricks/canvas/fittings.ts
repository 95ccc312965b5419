// What power-ups add to the paddle.
import { idleSeconds, pulse } from '../../../draw/canvas/easing.ts';
import { dotSprite } from '../../../draw/canvas/effect-sprites.ts';
import type { Stamper } from '../../../draw/canvas/stamper.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import { POWER_COLOURS } from '../look.ts';
import { POWER_UPS } from '../rules/power-ups.ts';
import { COLUMN, toArt } from './field.ts';
import { type BricksFrame, opacityOf } from './layer.ts';
import { CANNON, GRAB_FRAMES, grabSprite } from './sprites/paddle.ts';
import { horseshoeSprite, iceSprite, mistSprite, pullSprite } from './sprites/spells.ts';

/** The paddle as it is drawn, by the middle of its top edge. */
interface Hull extends Readonly<Point> {
  readonly width: number;
  readonly opacity: number;
  /** How far the cannons have recoiled. */
  readonly cannonDip: number;
}

const MAGNETS = ['magnet-good', 'magnet-bad'] as const;
type Magnet = (typeof MAGNETS)[number];

const GRAB_FRAMES_PER_SECOND = 18;
const PULL = { radii: [38, 58, 78], hertz: 1.2, faintest: 0.25 };
const TETHER = { dots: 7, dotsPerSecond: 3, radius: 2.2, most: 6 };

export function drawFittingsBehind(stamper: Stamper, frame: BricksFrame, hull: Hull): void {
  const ripple = Math.floor(idleSeconds(frame) * GRAB_FRAMES_PER_SECOND) % GRAB_FRAMES;
  stamper.stamp(grabSprite(hull.width, ripple), hull, { opacity: hull.opacity * opacityOf(frame, 'G') });
  for (const side of [-1, 1]) {
    const mount = { x: hull.x + (side * (hull.width - COLUMN)) / 2, y: hull.y + hull.cannonDip };
    stamper.stamp(CANNON, mount, { opacity: hull.opacity * opacityOf(frame, 'L') });
  }
}

export function drawFittingsInFront(stamper: Stamper, frame: BricksFrame, hull: Hull): void {
  const magnet = MAGNETS.find((power) => frame.state.active[power]);
  if (magnet) drawMagnet(stamper, frame, hull, magnet);
  stamper.stamp(mistSprite(hull.width), hull, { opacity: opacityOf(frame, 'ghost') });
  stamper.stamp(iceSprite(hull.width), hull, { opacity: opacityOf(frame, 'frozen') });
}

function drawMagnet(stamper: Stamper, frame: BricksFrame, hull: Hull, magnet: Magnet): void {
  const colour = POWER_COLOURS[magnet];
  const opacity = opacityOf(frame, magnet);
  const isBad = magnet === 'magnet-bad';
  PULL.radii.forEach((radius, wave) => {
    // The outer waves lead, so that the light runs inwards.
    const swell = pulse(idleSeconds(frame) + (wave + 1) / PULL.radii.length / PULL.hertz, PULL.hertz);
    stamper.stamp(pullSprite(colour, radius, isBad), hull, {
      opacity: opacity * lerp(PULL.faintest, 1, swell),
    });
  });
  stamper.stamp(horseshoeSprite(colour), hull, { opacity });

  const drawn = frame.state.capsules.filter(({ power }) => (POWER_UPS[power].tone === 'bad') === isBad);
  const crawl = (idleSeconds(frame) * TETHER.dotsPerSecond) % 1;
  for (const capsule of drawn.slice(0, TETHER.most).map(toArt)) {
    for (let dot = 0; dot < TETHER.dots; dot++) {
      const along = (dot + crawl) / TETHER.dots;
      const place = { x: lerp(capsule.x, hull.x, along), y: lerp(capsule.y, hull.y, along) };
      stamper.stamp(dotSprite(colour, TETHER.radius), place, { opacity: opacity * along });
    }
  }
}
