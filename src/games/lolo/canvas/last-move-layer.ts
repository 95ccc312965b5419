import type { Collage } from '../../../draw/canvas/collage.ts';
import { progressOf } from '../../../draw/canvas/easing.ts';
import { WHITE } from '../../../draw/palette.ts';
import { markOf } from '../last-move.ts';
import { lookOf } from '../look.ts';
import type { Pose } from '../motion/pose.ts';
import type { LoloEvent } from '../rules/events.ts';
import { type PlacedTile, typeOf } from '../rules/grid.ts';
import { centreOf, placeOf } from './field.ts';
import type { Layer, LoloFrame } from './layer.ts';
import { cellsOf, piecesOf } from './pieces.ts';
import { haloSprite } from './sprites/body.ts';
import { BRACKETS } from './sprites/markers.ts';

/** In seconds from the move: the outline of a group outlasts its tiles, so that the eye can find it. */
const AFTERGLOW = { fadesFrom: 0.35, gone: 0.7 };

/** In a replay, shows what was chosen and what it took. */
export class LastMoveLayer implements Layer {
  private group: readonly PlacedTile[] = [];
  private age = 0;

  step(events: readonly LoloEvent[]): void {
    this.group = events.find((event) => event.type === 'join')?.group ?? [];
    this.age = 0;
  }

  draw(collage: Collage, { state, scene, isPreview, isMoving, elapsed, reducedMotion }: LoloFrame): void {
    if (scene || isPreview) return;
    this.age += elapsed;
    const opacity = reducedMotion ? 0 : progressOf(this.age, AFTERGLOW.gone, AFTERGLOW.fadesFrom);
    if (opacity > 0) stampOutline(collage, this.group, opacity);
    const mark = markOf(state, isMoving);
    if (mark) collage.stamp(BRACKETS, placeOf(mark));
  }
}

function stampOutline(collage: Collage, group: readonly PlacedTile[], opacity: number): void {
  const poses = group.map(
    ({ row, col, tile }): Pose => ({ x: col, y: row, tile, isPlayable: true, size: 1 }),
  );
  for (const piece of piecesOf(poses)) {
    const [first] = piece;
    const halo = haloSprite(cellsOf(piece), lookOf(typeOf(first.tile)).colour, WHITE);
    collage.stamp(halo, centreOf(first), { opacity });
  }
}
