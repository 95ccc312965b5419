// The patterns that enemies fire in.
import type { Point } from '../../../engine/geometry.ts';
import { turned } from '../../../engine/heading.ts';
import { ticksIn } from '../../../engine/time.ts';
import type { Emit } from './events.ts';
import { FIELD, perTick } from './field.ts';
import { SHOTS, type ShotKind } from './shot-kinds.ts';
import { stageAt } from './stages.ts';
import type { LastStandState } from './state.ts';

export const LEFT: Point = { x: -1, y: 0 };

/** Three of a terminal's dots: the closest at which two shots still show as two. */
const SHOT_SPACING = 60;
/** Wide enough to steer into with a key that cannot be feathered. */
const WALL_GAP = 280;
const LOB_TICKS = ticksIn(2.4);

function launch(state: LastStandState, kind: ShotKind, { x, y }: Point, vx: number, vy: number): void {
  state.shots.push({ kind, x, y, vx, vy, isGrazed: false });
}

/** `pace` is a share of the stage's shot speed. */
export function fireShot(state: LastStandState, kind: ShotKind, from: Point, heading: Point, pace = 1): void {
  const speed = perTick(stageAt(state.level).shotSpeed) * pace;
  launch(state, kind, from, heading.x * speed, heading.y * speed);
}

/** The shots are `spread` turns apart, either side of the heading. */
export function fireFan(
  state: LastStandState,
  kind: ShotKind,
  from: Point,
  heading: Point,
  count: number,
  spread: number,
): void {
  for (let shot = 0; shot < count; shot++) {
    fireShot(state, kind, from, turned(heading, (shot - (count - 1) / 2) * spread));
  }
}

/** The ring starts large enough for its shots to stand apart. `twist` turns it, in turns. */
export function fireRing(
  state: LastStandState,
  centre: Point,
  count: number,
  twist: number,
  pace: number,
): void {
  const radius = (count * SHOT_SPACING) / (2 * Math.PI);
  for (let shot = 0; shot < count; shot++) {
    const heading = turned(LEFT, twist + shot / count);
    fireShot(
      state,
      'orb',
      { x: centre.x + heading.x * radius, y: centre.y + heading.y * radius },
      heading,
      pace,
    );
  }
}

/** From top to bottom but for one gap. It enters at the edge, so it never appears on top of a hero. */
export function fireWall(state: LastStandState, kind: ShotKind, gapY: number): void {
  const x = FIELD.width + SHOTS[kind].width / 2;
  for (let y = SHOT_SPACING / 2; y < FIELD.height; y += SHOT_SPACING) {
    if (Math.abs(y - gapY) >= WALL_GAP / 2) fireShot(state, kind, { x, y }, LEFT);
  }
}

/** An arc that comes down through a place. */
export function lobEmber(state: LastStandState, from: Point, to: Point): void {
  const lift = (SHOTS.ember.gravity * LOB_TICKS) / 2;
  launch(state, 'ember', from, (to.x - from.x) / LOB_TICKS, (to.y - from.y) / LOB_TICKS - lift);
}

export function clearShots({ shots }: LastStandState, emit: Emit): void {
  for (const { x, y, kind } of shots.splice(0)) emit({ type: 'shot-cleared', x, y, kind });
}
