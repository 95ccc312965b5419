// The beats in which every tile keeps its place.
import { lerp } from '../../../engine/geometry.ts';
import type { Position } from '../rules/grid.ts';
import { type Beat, isAt, type Pose, without } from './pose.ts';
import { SHAKE_SECONDS } from './timing.ts';

/** `reach` is in columns. */
const SHAKE = { reach: 0.13, swings: 3 };
const BURSTING_SIZE = 1.4;

export function hold(board: readonly Pose[], seconds: number): Beat {
  return { seconds, posesAt: () => board };
}

/** Some tiles shake their heads. */
export function shake(board: readonly Pose[], positions: readonly Position[]): Beat {
  const bystanders = without(board, positions);
  const shaken = board.filter((pose) => !bystanders.includes(pose));
  return {
    seconds: SHAKE_SECONDS,
    posesAt(seconds) {
      const progress = seconds / SHAKE_SECONDS;
      const offset = SHAKE.reach * (1 - progress) * Math.sin(2 * Math.PI * SHAKE.swings * progress);
      return [...bystanders, ...shaken.map((pose) => ({ ...pose, x: pose.x + offset }))];
    },
  };
}

/** A tile swells until it bursts. */
export function swell(board: readonly Pose[], position: Position, duration: number): Beat {
  const bystanders = without(board, [position]);
  const swelling = board.filter((pose) => isAt(pose, position));
  return {
    seconds: duration,
    posesAt(seconds) {
      const size = lerp(1, BURSTING_SIZE, (seconds / duration) ** 2);
      return [...bystanders, ...swelling.map((pose) => ({ ...pose, size }))];
    },
  };
}
