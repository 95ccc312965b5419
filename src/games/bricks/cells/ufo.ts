import { isBlinkOn } from '../../../draw/cells/animation.ts';
import { DOTS_PER_CELL, drawSprite, type Paints } from '../../../draw/cells/dots.ts';
import { shade, tint } from '../../../draw/colour.ts';
import { AMBER, CORAL, GREEN, LINE, MUTED, TEXT, WHITE } from '../../../draw/palette.ts';
import { type Box, clamp } from '../../../engine/geometry.ts';
import { WALL_THICKNESS } from '../rules/board.ts';
import type { Config } from '../rules/config.ts';
import { saucerFor } from './saucers.ts';
import type { Scene } from './scene.ts';
import { interiorOf } from './walls.ts';

const PAINTS = {
  c: 0x1d5a73,
  Y: AMBER,
  G: GREEN,
  e: 0x3a0d24,
  m: GREEN,
  W: TEXT,
  w: MUTED,
  V: 0x8a63f0,
  v: 0x5a3cb0,
  b: 0x5a3cb0,
};
const LAMPLIGHT = 0xffe9a0;
const HURT_TINT = 0.7;

const FULL_BAR_CELLS = 20;
/** For the name on one side of the bar and the count on the other. */
const LABEL_COLUMNS = 16;
const PIP_SHADE = 0.2;

/** `arming`: a bomb is about to drop. */
export type Mood = 'calm' | 'arming' | 'hurt';

const EXPRESSIONS: Readonly<Record<Mood, Paints>> = {
  calm: {},
  arming: { e: 0xe0304e, m: WHITE, b: AMBER },
  hurt: { e: WHITE, m: PAINTS.e, G: CORAL },
};

export function drawUfo(scene: Scene, ufo: Box, mood: Mood): void {
  const box = scene.projection.dotsOf(ufo);
  // An odd width that never changes keeps the face whole and level as the saucer moves.
  const width = Math.floor(ufo.width * scene.projection.scale.across) | 1;
  const saucer = saucerFor({ width, height: box.height });
  const height = width > saucer.width ? box.height : Math.min(box.height, saucer.height);
  const lamps = isBlinkOn(scene) ? { 1: LAMPLIGHT, 2: PAINTS.v } : { 1: PAINTS.v, 2: LAMPLIGHT };
  const isFlashing = mood === 'hurt' && !scene.reducedMotion;
  const flash = isFlashing ? { w: WHITE, V: tint(PAINTS.V, HURT_TINT), v: tint(PAINTS.v, HURT_TINT) } : {};
  const paints = { ...PAINTS, ...lamps, ...EXPRESSIONS[mood], ...flash };
  drawSprite(scene.surface, saucer, { x: box.x, y: box.y + box.height - height, width, height }, paints);
}

/** Under the top wall. The pips at which a shield goes up stand out. */
export function drawHealthBar(scene: Scene, health: number, config: Config): void {
  const { surface, projection } = scene;
  const interior = interiorOf(scene);
  const row = Math.ceil(projection.y(WALL_THICKNESS) / DOTS_PER_CELL);
  const pips = Math.min(config.ufo_lives, FULL_BAR_CELLS);
  const pipOf = (amount: number): number => Math.ceil((amount * pips) / config.ufo_lives);
  const shieldPips = [config.ufo_def_1, config.ufo_def_2].map(pipOf);
  const pipWidth = clamp(Math.floor((interior.width - LABEL_COLUMNS) / pips), 1, 2);
  const left = interior.x + ((interior.width - pips * pipWidth) >> 1);
  for (let pip = 1; pip <= pips; pip++) {
    const x = left + (pip - 1) * pipWidth;
    const lit = shieldPips.includes(pip) ? AMBER : CORAL;
    const colour = pip <= pipOf(health) ? lit : LINE;
    surface.text(x, row, '▀'.repeat(pipWidth), pip % 2 === 0 ? colour : shade(colour, PIP_SHADE));
  }
  if (interior.width < pips + LABEL_COLUMNS) return;
  surface.text(left - 4, row, 'UFO', MUTED);
  surface.text(left + pips * pipWidth + 1, row, `${health}/${config.ufo_lives}`, TEXT);
}
