import { oval } from '../../../../../draw/canvas/shapes.ts';
import { INK } from '../../../../../draw/palette.ts';
import type { Point } from '../../../../../engine/geometry.ts';
import type { Brush } from '../brush.ts';
import { FIRE, GLASS, LAMP, STEEL } from '../materials.ts';

/** Cracks at a boss's first damage, which tear open to its burning works at the second. */
export function paintScars(brush: Brush, damage: number, places: readonly Point[]): void {
  if (damage === 0) return;
  places.forEach((place, index) => {
    brush.at({ ...place, turn: index * 2.1 }, () => {
      brush.line('M14-16L4-6l5 6L-3 9l2 10M4-6l-12-2l-8-8M-3 9l-13 1', INK, 2.4);
      if (damage < 2) return;
      brush.part('M-13-7l9-2l5-7l5 8l9 2l-4 8l2 9l-10-2l-8 6l-1-10l-8-4z', GLASS, 0);
      brush.line('M-10-3L9 6M-3 10L3-10', STEEL[1], 2.5);
      brush.glow(0, 1, 24, FIRE, 1);
      brush.fill(oval(0, 1, 3.5), LAMP);
    });
  });
}
