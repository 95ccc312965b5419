// Draws the parts of any boss, by the table of their looks.
import { loopOf } from '../../../../draw/cells/animation.ts';
import { DOTS_PER_CELL, drawSprite, reflected } from '../../../../draw/cells/dots.ts';
import { INK } from '../../../../draw/palette.ts';
import { CELL_ASPECT } from '../../rules/board.ts';
import { PARTS } from '../../rules/bosses/parts.ts';
import type { Part, PartKind } from '../../rules/bosses/state.ts';
import type { Scene } from '../scene.ts';
import type { Mood } from '../ufo.ts';
import { CORE, PLATE } from './eclipse.ts';
import type { PartLook } from './part-look.ts';
import { COMB, DRONE, QUEEN } from './queen.ts';
import { HEAD, SEGMENT, TAIL } from './serpent.ts';

const FRAMES_PER_SECOND = 3;

/** From the back. */
const LOOKS: Readonly<Record<PartKind, PartLook>> = {
  comb: COMB,
  plate: PLATE,
  segment: SEGMENT,
  head: HEAD,
  queen: QUEEN,
  tail: TAIL,
  core: CORE,
  drone: DRONE,
};
const DEPTHS = Object.keys(LOOKS);

type Shown = Pick<Part, 'kind' | 'x' | 'y' | 'radius' | 'vx' | 'strength'>;

function drawPart(scene: Scene, part: Shown, mood: Mood): void {
  const { surface, projection } = scene;
  const { frames, paints, moods, cracked, turns, mark, fineness = 1 } = LOOKS[part.kind];
  const frame = loopOf(frames, scene, FRAMES_PER_SECOND);
  const growth = part.radius / PARTS[part.kind].radius / fineness;
  // Its size is rounded apart from its place, or it would shiver as it moved.
  const width = Math.max(1, Math.round(frame.width * growth * projection.scale.across));
  const height = Math.max(1, Math.round((frame.height * growth * projection.scale.down) / CELL_ASPECT));
  const x = Math.round(projection.x(part.x) - width / 2);
  const y = Math.round(projection.y(part.y) - height / 2);
  const isCracked = part.strength < PARTS[part.kind].strength;
  const colours = { ...paints, ...moods?.[mood], ...(isCracked && cracked) };
  drawSprite(surface, turns && part.vx < 0 ? reflected(frame) : frame, { x, y, width, height }, colours);
  if (mark)
    surface.put(x + (width >> 1), Math.floor((y + height / 2) / DOTS_PER_CELL), mark.char, INK, mark.paper);
}

export function drawParts(scene: Scene, parts: readonly Shown[], mood: Mood): void {
  const fromTheBack = parts.toReversed().sort((a, b) => DEPTHS.indexOf(a.kind) - DEPTHS.indexOf(b.kind));
  for (const part of fromTheBack) drawPart(scene, part, mood);
}
