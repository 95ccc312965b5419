import type { Painter } from '../../../../../draw/canvas/painter.ts';

export type Mood = 'proud' | 'blinking' | 'hurt' | 'attacking' | 'gloating';

/** How a boss looks just now. */
export interface Face {
  readonly mood: Mood;
  /** -1 to the left, 0 ahead and 1 to the right. */
  readonly gaze: number;
  /** Its phase: each leaves it angrier and more battered. */
  readonly wear: number;
}

export const AT_REST: Face = { mood: 'proud', gaze: 0, wear: 0 };

export function keyOf({ mood, gaze, wear }: Face): string {
  return `${mood} ${gaze} ${wear}`;
}

/** For what is painted on the right and then on the left. */
export function mirrored(painter: Painter, draw: (side: number) => void): void {
  for (const side of [1, -1]) {
    painter.at({}, () => {
      painter.context.scale(side, 1);
      draw(side);
    });
  }
}
