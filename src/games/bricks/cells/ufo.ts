import { isBlinkOn } from '../../../draw/cells/animation.ts';
import { drawSprite, type Paints } from '../../../draw/cells/dots.ts';
import { tint } from '../../../draw/colour.ts';
import { AMBER, CORAL, GREEN, MUTED, TEXT, WHITE } from '../../../draw/palette.ts';
import type { Box } from '../../../engine/geometry.ts';
import type { Config } from '../rules/config.ts';
import { drawHealthBar } from './health-bar.ts';
import { saucerFor } from './saucers.ts';
import type { Scene } from './scene.ts';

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

/** The pips at which a shield goes up stand out. */
export function drawUfoHealth(scene: Scene, health: number, config: Config): void {
  const turns = [config.ufo_def_1, config.ufo_def_2];
  drawHealthBar(scene, { name: 'UFO', left: health, most: config.ufo_lives, turns });
}
