import { lerp } from '../../../engine/geometry.ts';
import type { PlacedTile, Position } from '../rules/grid.ts';
import { type Beat, type Pose, without } from './pose.ts';
import { SLIDE_SECONDS } from './timing.ts';

interface Slider extends PlacedTile {
  /** From its own position to the chosen tile's, never leaving the group. */
  readonly way: readonly Position[];
}

function touches(a: Position, b: Position): boolean {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;
}

/** The group comes nearest first, so a tile's first neighbour in it lies on its shortest way. */
function slidersOf(group: readonly PlacedTile[]): Slider[] {
  const sliders: Slider[] = [];
  for (const member of group) {
    const onward = sliders.find((slider) => touches(slider, member))?.way ?? [];
    sliders.push({ ...member, way: [member, ...onward] });
  }
  return sliders;
}

function poseAlong(slider: Slider, steps: number): Pose {
  const from = slider.way[Math.floor(steps)] ?? slider;
  const to = slider.way[Math.ceil(steps)] ?? from;
  const share = steps % 1;
  const place = { x: lerp(from.col, to.col, share), y: lerp(from.row, to.row, share) };
  return { ...place, tile: slider.tile, isPlayable: true, size: 1 };
}

/** Draws a group into its first tile. All move at one speed, so the group shortens and never breaks. */
export function slide(board: readonly Pose[], group: readonly PlacedTile[]): Beat {
  const bystanders = without(board, group);
  const [chosen, ...others] = slidersOf(group);
  const longestWay = Math.max(0, ...others.map(({ way }) => way.length - 1));
  const onTop = chosen ? [poseAlong(chosen, 0)] : [];
  return {
    seconds: SLIDE_SECONDS,
    posesAt(seconds) {
      const progress = seconds / SLIDE_SECONDS;
      // Under way at the first frame, and faster from then on.
      const steps = (longestWay * (progress + progress ** 2)) / 2;
      const underWay = others.filter(({ way }) => steps < way.length - 1);
      return [...bystanders, ...underWay.map((slider) => poseAlong(slider, steps)).reverse(), ...onTop];
    },
  };
}
