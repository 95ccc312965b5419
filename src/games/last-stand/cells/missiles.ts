// All that is fired, in characters: ours are bare arrows, and theirs are solid. Each has one pair of
// colours, as there are many, and a change of colour costs more bytes than all its characters.
import type { Colour } from '../../../draw/colour.ts';
import { tint } from '../../../draw/colour.ts';
import { WHITE } from '../../../draw/palette.ts';
import type { Point } from '../../../engine/geometry.ts';
import { PICKUP_COLOURS } from '../look.ts';
import { SHOTS, type ShotKind } from '../rules/shot-kinds.ts';
import type { Bullet } from '../rules/state.ts';
import { BULLETS } from '../rules/weapons.ts';
import { heroColour } from './hero.ts';
import { DANGER, mark, type Scene } from './scene.ts';

const BEAM_COLOUR = tint(PICKUP_COLOURS.beam, 0.5);

/** A longer shot has more of its middle. */
const SHOT_LOOKS: Readonly<Record<ShotKind, readonly [nose: string, middle: string, tail: string]>> = {
  orb: ['(', '●', ')'],
  torpedo: ['◄', '═', '<'],
  ember: ['<', '◆', '>'],
  spark: ['>', '✦', '<'],
};

function rocketOf({ vx, vy }: Bullet): string {
  if (Math.abs(vy) > Math.abs(vx)) return vy < 0 ? '▲' : '▼';
  return vx < 0 ? '◄═' : '═►';
}

function streak(scene: Scene, { kind }: Bullet, place: Point, shaft: string, colour: Colour): void {
  const { width } = scene.projection.dotsIn(BULLETS[kind]);
  mark(scene, '►'.padStart(width, shaft), place, colour);
}

export function drawBullet(scene: Scene, bullet: Bullet, place: Point): void {
  if (bullet.kind === 'rocket') mark(scene, rocketOf(bullet), place, PICKUP_COLOURS.rockets);
  else if (bullet.kind === 'plain') streak(scene, bullet, place, '━', heroColour(bullet.player));
  else streak(scene, bullet, place, '═', BEAM_COLOUR);
}

/** On a bright ground of its own, which shows over anything. */
export function drawShot(scene: Scene, kind: ShotKind, place: Point): void {
  const [nose, middle, tail] = SHOT_LOOKS[kind];
  const { width } = scene.projection.dotsIn(SHOTS[kind]);
  mark(scene, nose.padEnd(width - tail.length, middle) + tail, place, WHITE, DANGER);
}
