// All that is fired. It is drawn in characters, which no sprite has: arrows are ours, and beads are theirs.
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

const SHOT_BEADS: Readonly<Record<ShotKind, string>> = { orb: '●', torpedo: '●', ember: '◆', spark: '✦' };

function rocketOf({ vx, vy }: Bullet): string {
  if (Math.abs(vy) > Math.abs(vx)) return vy < 0 ? '▲' : '▼';
  return vx < 0 ? '◄═' : '═►';
}

function streak(scene: Scene, { kind }: Bullet, place: Point, shaft: string, colour: Colour): void {
  const { width } = scene.projection.dotsIn(BULLETS[kind]);
  mark(scene, '►'.padStart(width, shaft), place, colour);
}

/** Each is of one colour: there are many, and a change of colour costs more bytes than all its characters. */
export function drawBullet(scene: Scene, bullet: Bullet, place: Point): void {
  if (bullet.kind === 'rocket') mark(scene, rocketOf(bullet), place, PICKUP_COLOURS.rockets);
  else if (bullet.kind === 'plain') streak(scene, bullet, place, '━', heroColour(bullet.player));
  else streak(scene, bullet, place, '═', BEAM_COLOUR);
}

/** A bead on a bright ground of its own, which shows over anything. */
export function drawShot(scene: Scene, kind: ShotKind, place: Point): void {
  const { surface, projection } = scene;
  const body = SHOT_BEADS[kind].padEnd(
    projection.dotsIn(SHOTS[kind].hitBox).width,
    kind === 'torpedo' ? '═' : SHOT_BEADS[kind],
  );
  const { x } = projection.dotsAround(place, { width: body.length, height: 1 });
  const { y } = projection.cellOf(place);
  surface.put(x - 1, y, '▐', DANGER);
  surface.put(surface.text(x, y, body, WHITE, DANGER), y, '▌', DANGER);
}
