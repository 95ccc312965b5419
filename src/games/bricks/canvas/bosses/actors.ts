// How each kind of part is put together from its sprites.
import { pulse } from '../../../../draw/canvas/easing.ts';
import { glowSprite } from '../../../../draw/canvas/effect-sprites.ts';
import { type Sprite, silhouette, turned } from '../../../../draw/canvas/sprite.ts';
import { ORANGE, WHITE } from '../../../../draw/palette.ts';
import { ringOf } from '../../rules/bosses/eclipse.ts';
import { PARTS } from '../../rules/bosses/parts.ts';
import type { PartKind } from '../../rules/bosses/state.ts';
import { COLUMN } from '../field.ts';
import type { Placed, Pose } from './pose.ts';
import { coreSprite, coronaSprite, fireOf, orbitSprite, plateSprite } from './sprites/eclipse.ts';
import { combSprite, DRONE_FRAMES, droneSprite, HONEY } from './sprites/hive.ts';
import { queenSprite, WING_FRAMES, wingsSprite } from './sprites/queen.ts';
import { headSprite, SEGMENT, TAIL, TAIL_RADIUS } from './sprites/serpent.ts';

const WING_FRAMES_A_SECOND = 16;
/** Radians for each column a tick of her speed. */
const QUEEN_LEAN = 0.4;
const ANGLES = { segment: 48, plate: 72 };
const CORONAS = [
  { reach: 90, radiansPerSecond: -0.22, opacity: 0.5 },
  { reach: 76, radiansPerSecond: 0.3, opacity: 1 },
];
const TAIL_THROB_HERTZ = 1.2;
const FLASH_OPACITY = 0.85;

export function wingFrameAt(seconds: number, frames = DRONE_FRAMES): number {
  return Math.floor(seconds * WING_FRAMES_A_SECOND) % frames;
}

function stampWeak(pose: Pose, sprite: Sprite, place: Placed, size = 1): void {
  pose.stamp(sprite, place, { size });
  pose.stamp(silhouette(sprite, WHITE), place, { size, opacity: FLASH_OPACITY * pose.flash });
}

function drawQueen(pose: Pose, queen: Placed): void {
  pose.stamp(glowSprite(HONEY, 190, 0.3), queen);
  pose.leaning(queen, queen.part.vx * QUEEN_LEAN, () => {
    pose.stamp(wingsSprite(wingFrameAt(pose.seconds, WING_FRAMES)), queen);
    stampWeak(pose, queenSprite(pose.face), queen);
  });
}

function drawTail(pose: Pose, tail: Placed): void {
  const size = tail.radius / TAIL_RADIUS;
  const opacity = 0.7 + 0.3 * pulse(pose.seconds, TAIL_THROB_HERTZ);
  pose.stamp(glowSprite(ORANGE, 140, 0.8), tail, { size, opacity });
  pose.leaning(tail, tail.heading, () => stampWeak(pose, TAIL, tail, size));
}

function drawCore(pose: Pose, core: Placed): void {
  const { wear } = pose.face;
  const radii = new Set(pose.parts.map(({ part }) => ringOf(part.slot).radius));
  pose.stamp(glowSprite(fireOf(wear), 210, 0.45), core);
  for (const radius of radii) pose.stamp(orbitSprite(radius * COLUMN), core);
  for (const { reach, radiansPerSecond, opacity } of CORONAS) {
    pose.leaning(core, pose.seconds * radiansPerSecond, () =>
      pose.stamp(coronaSprite(wear, reach), core, { opacity }),
    );
  }
  stampWeak(pose, coreSprite(pose.face), core);
}

function drawPlate(pose: Pose, plate: Placed): void {
  const core = pose.parts.find(({ part }) => part.kind === 'core') ?? plate;
  const { slot, strength } = plate.part;
  const sprite = plateSprite(ringOf(slot) === ringOf(0), strength < PARTS.plate.strength);
  const outwards = Math.atan2(core.y - plate.y, core.x - plate.x) + Math.PI;
  pose.stamp(turned(sprite, outwards, ANGLES.plate), plate, { size: plate.growth });
}

/** From back to front. */
const ACTORS: Readonly<Record<PartKind, (pose: Pose, placed: Placed) => void>> = {
  comb: (pose, cell) => pose.stamp(combSprite(cell.part.slot % 3 === 0), cell, { size: cell.growth }),
  queen: drawQueen,
  drone: (pose, drone) =>
    pose.stamp(droneSprite(wingFrameAt(pose.seconds), false), drone, { size: drone.growth }),
  tail: drawTail,
  segment: (pose, segment) => pose.stamp(turned(SEGMENT, segment.heading, ANGLES.segment), segment),
  head: (pose, head) => pose.leaning(head, head.heading, () => pose.stamp(headSprite(pose.face), head)),
  core: drawCore,
  plate: drawPlate,
};

export function drawPose(pose: Pose): void {
  // Backwards, so that each of the Serpent's segments overlaps the one behind it.
  const parts = pose.parts.toReversed();
  for (const [kind, draw] of Object.entries(ACTORS)) {
    for (const placed of parts) if (placed.part.kind === kind) draw(pose, placed);
  }
}
