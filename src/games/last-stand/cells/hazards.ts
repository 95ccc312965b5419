// The places that are about to be struck, and what strikes them.
import { isBlinkOn, loopOf, type Steps, stepOf } from '../../../draw/cells/animation.ts';
import { DARK } from '../../../draw/cells/dark-hues.ts';
import { DOTS_PER_CELL, drawSprite, fillDots } from '../../../draw/cells/dots.ts';
import { outline } from '../../../draw/cells/widgets.ts';
import { type Colour, mix } from '../../../draw/colour.ts';
import { AMBER, BLUE, CYAN, VIOLET, WHITE } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import type { HazardKind } from '../rules/shot-kinds.ts';
import type { Hazard, Robot } from '../rules/state.ts';
import { DANGER, type Scene } from './scene.ts';
import { PAINTS } from './sprites/paints.ts';
import { PILE_DRIVER } from './sprites/pile-driver.ts';

/** Dark, so that with few colours only the frame and its signs are left. */
const WARNING_WASH = 0x630f3c;
const WASH_SHARE = 0.6;
/** In cells, from one sign or ripple to the next. */
const SIGN_PITCH = { across: 8, down: 3 };
const RIPPLES_PER_SECOND = 4;
const SLAM_PAINTS = { ...PAINTS, X: DANGER };

interface Force {
  /** From its heart to its edge. All are bright: without colour, a dark one would look like a way through. */
  readonly bands: Steps<Colour>;
  readonly ripple: string;
  readonly rippleInk: Colour;
}

/** A slam is solid, and what comes down a lane is the boss itself. */
const FORCES: Readonly<Record<Exclude<HazardKind, 'lane' | 'slam'>, Force>> = {
  beam: { bands: [0xfff0fa, 0xff9ad8, DANGER], ripple: '≈≈', rippleInk: DANGER },
  geyser: { bands: [0xe0faff, CYAN, BLUE], ripple: '▲', rippleInk: 0x1f4fb0 },
  lightning: { bands: [0xfffbe8, 0xfff0a8, VIOLET], ripple: '╱╲', rippleInk: 0x7a4fd6 },
  lava: {
    bands: [0xe04a24, 0xe04a24, 0xe04a24, 0xf0702a, AMBER, DANGER],
    ripple: '≈≈',
    rippleInk: 0xffe08a,
  },
};

/** Warnings lie under what already strikes, which their wash would smear. */
export function drawHazards(scene: Scene, hazards: readonly Hazard[]): void {
  const warnings = hazards.filter(isWarning);
  const strikes = hazards.filter((hazard) => !isWarning(hazard));
  for (const hazard of [...warnings, ...strikes]) drawHazard(scene, hazard);
}

function isWarning({ kind, warningTicks }: Hazard): boolean {
  return kind === 'lane' || warningTicks > 0;
}

function drawHazard(scene: Scene, hazard: Hazard): void {
  const dots = scene.projection.dotsAround(hazard, scene.projection.dotsIn(hazard));
  if (hazard.kind === 'lane') drawWarning(scene, cellsOver(dots), '◄◄');
  else if (hazard.warningTicks > 0) drawWarning(scene, cellsOver(dots), '!');
  else if (hazard.kind === 'slam') drawSprite(scene.surface, PILE_DRIVER, dots, SLAM_PAINTS);
  else drawForce(scene, dots, FORCES[hazard.kind]);
}

/** Every cell that the dots touch: a warning errs on the safe side. */
function cellsOver({ x, y, width, height }: Box): Box {
  const top = Math.floor(y / DOTS_PER_CELL);
  return { x, y: top, width, height: Math.ceil((y + height) / DOTS_PER_CELL) - top };
}

function drawWarning(scene: Scene, cells: Box, sign: string): void {
  // In 256 colours a wash would come out in patches.
  if (scene.surface.capabilities.colours === '256') scene.surface.fill(cells, DARK.red);
  else scene.surface.region(cells).recolour((colour) => mix(colour, WARNING_WASH, WASH_SHARE));
  outline(scene.surface, cells, DANGER);
  scatter(scene, cells, sign, isBlinkOn(scene) ? WHITE : DANGER, 0);
}

function drawForce(scene: Scene, dots: Box, { bands, ripple, rippleInk }: Force): void {
  const isLevel = dots.width > dots.height;
  const thickness = isLevel ? dots.height : dots.width;
  for (let line = 0; line < thickness; line++) {
    const stripe = isLevel ? { y: dots.y + line, height: 1 } : { x: dots.x + line, width: 1 };
    fillDots(scene.surface, { ...dots, ...stripe }, stepOf(bands, Math.abs((2 * line + 1) / thickness - 1)));
  }
  scatter(scene, cellsOver(dots), ripple, rippleInk, loopOf([0, -1], scene, RIPPLES_PER_SECOND));
}

/** Spreads a sign evenly over some cells. */
function scatter({ surface }: Scene, cells: Box, sign: string, ink: Colour, shift: number): void {
  for (const y of spread(cells.y, cells.height, SIGN_PITCH.down)) {
    for (const x of spread(cells.x, cells.width, SIGN_PITCH.across)) {
      surface.text(x + shift - ((sign.length - 1) >> 1), y, sign, ink);
    }
  }
}

function spread(start: number, length: number, pitch: number): number[] {
  const count = Math.max(1, Math.floor(length / pitch));
  return Array.from({ length: count }, (_, index) => start + Math.floor(((index + 0.5) * length) / count));
}

/** The line along which a shark is about to dash. */
export function drawDashLine({ surface, projection }: Scene, { kind, action }: Robot, place: Point): void {
  if (kind !== 'shark' || action !== 'warning') return;
  const { x, y } = projection.cellOf(place);
  surface.text(0, y, ''.padEnd(Math.max(0, x), '◄╌╌╌╌╌'), DANGER);
}
