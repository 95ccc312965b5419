// The one rounded outline of any set of tiles, holes and all.
import type { Point } from '../../../../engine/geometry.ts';

/** A side of a tile, from a corner of the grid, heading so that the tile lies to its right. */
interface Edge extends Readonly<Point> {
  readonly right: number;
  readonly down: number;
}

export interface Cut {
  /** From one tile to the next. */
  readonly pitch: number;
  /** How far inside the tiles' own squares the outline runs. */
  readonly inset: number;
  readonly radius: number;
}

function edgesOf(cells: readonly Point[]): Edge[] {
  const taken = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  return cells.flatMap(({ x, y }) => {
    const sides = [
      { x, y, right: 1, down: 0 },
      { x: x + 1, y, right: 0, down: 1 },
      { x: x + 1, y: y + 1, right: -1, down: 0 },
      { x, y: y + 1, right: 0, down: -1 },
    ];
    return sides.filter(({ right, down }) => !taken.has(`${x + down} ${y - right}`));
  });
}

/** 1 to the right, -1 to the left, and 0 straight on. */
function turnOf(from: Edge, to: Edge): number {
  return from.right * to.down - from.down * to.right;
}

/** Where two tiles touch only at a corner, turning right keeps them apart. */
function edgeAfter(edge: Edge, edges: Iterable<Edge>): Edge | undefined {
  const onward = [...edges].filter(({ x, y }) => x === edge.x + edge.right && y === edge.y + edge.down);
  return onward.sort((a, b) => turnOf(edge, b) - turnOf(edge, a))[0];
}

export function outlineOf(cells: readonly Point[], { pitch, inset, radius }: Cut): Path2D {
  const middleOf = ({ x, y, right, down }: Edge): [number, number] => [
    (x + right / 2) * pitch - down * inset,
    (y + down / 2) * pitch + right * inset,
  ];
  const cornerOf = (from: Edge, to: Edge): [number, number] => [
    to.x * pitch - (from.down + to.down) * inset,
    to.y * pitch + (from.right + to.right) * inset,
  ];

  const path = new Path2D();
  const untraced = new Set(edgesOf(cells));
  for (const first of untraced) {
    path.moveTo(...middleOf(first));
    let edge = first;
    do {
      const next = edgeAfter(edge, untraced) ?? first;
      if (turnOf(edge, next) !== 0) path.arcTo(...cornerOf(edge, next), ...middleOf(next), radius);
      untraced.delete(next);
      edge = next;
    } while (edge !== first);
    path.closePath();
  }
  return path;
}
