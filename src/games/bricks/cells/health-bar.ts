import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import { shade } from '../../../draw/colour.ts';
import { AMBER, CORAL, LINE, MUTED, TEXT } from '../../../draw/palette.ts';
import { clamp } from '../../../engine/geometry.ts';
import { WALL_THICKNESS } from '../rules/board.ts';
import type { Scene } from './scene.ts';
import { interiorOf } from './walls.ts';

const FULL_BAR_CELLS = 20;
/** For the name on one side of the bar and the count on the other. */
const MIN_LABEL_COLUMNS = 16;
const PIP_SHADE = 0.2;

interface Health {
  readonly name: string;
  readonly left: number;
  readonly most: number;
  /** The healths at which the fight changes. Their pips stand out. */
  readonly turns: readonly number[];
}

/** Under the top wall. */
export function drawHealthBar(scene: Scene, { name, left, most, turns }: Health): void {
  const { surface, projection } = scene;
  const interior = interiorOf(scene);
  const row = Math.ceil(projection.y(WALL_THICKNESS) / DOTS_PER_CELL);
  const pips = Math.min(most, FULL_BAR_CELLS);
  const pipOf = (amount: number): number => Math.ceil((amount * pips) / most);
  const turnPips = turns.map(pipOf);
  const labelColumns = Math.max(MIN_LABEL_COLUMNS, 2 * (name.length + 1));
  const pipWidth = clamp(Math.floor((interior.width - labelColumns) / pips), 1, 2);
  const start = interior.x + ((interior.width - pips * pipWidth) >> 1);
  for (let pip = 1; pip <= pips; pip++) {
    const x = start + (pip - 1) * pipWidth;
    const lit = turnPips.includes(pip) ? AMBER : CORAL;
    const colour = pip <= pipOf(left) ? lit : LINE;
    surface.text(x, row, '▀'.repeat(pipWidth), pip % 2 === 0 ? colour : shade(colour, PIP_SHADE));
  }
  if (interior.width < pips + labelColumns) return;
  surface.text(start - name.length - 1, row, name, MUTED);
  surface.text(start + pips * pipWidth + 1, row, `${left}/${most}`, TEXT);
}
