import type { Attendant } from '../../cartridge/cartridge.ts';
import type { Controls, Pointer } from '../../cartridge/controls.ts';
import { clamp } from '../../engine/geometry.ts';
import { columnsOf, type Grid, type Position, tileAt } from './rules/grid.ts';
import { playableGroups } from './rules/groups.ts';
import type { LoloState } from './rules/state.ts';
import type { Scene } from './scene.ts';

const STEPS: Readonly<Record<string, Position>> = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

function tileUnder({ x, y }: Pointer, grid: Grid): Position | null {
  const position = { row: Math.floor(y), col: Math.floor(x) };
  return tileAt(grid, position.row, position.col) ? position : null;
}

/** Moves a scene's cursor by keys, mouse or finger, and says when its tile is chosen. */
export class Cursor {
  /** Where the keys go on from, after a pointer has left the board. */
  private last: Position | undefined;
  private isFingerDown = false;

  constructor(
    private readonly scene: Scene,
    private readonly attendant: Pick<Attendant, 'device'>,
  ) {}

  /** Returns the tile that the player has chosen since the last poll, if any. */
  poll(state: LoloState, controls: Controls): Position | null {
    const last = this.last ?? this.start(state);
    const { pointer } = controls;
    const step = Object.entries(STEPS).find(([action]) => controls.pressed(action))?.[1];
    if (step) {
      const row = clamp(last.row + step.row, 0, state.grid.length - 1);
      this.moveTo({ row, col: clamp(last.col + step.col, 0, columnsOf(state.grid) - 1) }, true);
    }
    if (controls.pressed('join')) {
      // A cursor that was out of sight comes back first, so that nothing is joined blind.
      const chosen = this.scene.cursor;
      this.moveTo(chosen ?? last, true);
      return chosen;
    }
    if (pointer) return this.follow(pointer, state.grid);
    this.isFingerDown = false;
    return null;
  }

  moveTo(position: Position | null, isKeyCursor: boolean): void {
    this.scene.cursor = position;
    this.scene.isKeyCursor = isKeyCursor;
    this.last = position ?? this.last;
  }

  /** On a group, so that the first thing seen is what a join would do. A finger has no use for it. */
  private start({ grid, minGroup }: LoloState): Position {
    const { row, col } = playableGroups(grid, minGroup, 1)[0]?.[0] ?? { row: 0, col: 0 };
    this.last = { row, col };
    if (this.attendant.device !== 'touch') this.moveTo(this.last, true);
    return this.last;
  }

  /** A mouse chooses as its button goes down. A finger cannot hover, so it looks while down and chooses as it lifts. */
  private follow(pointer: Pointer, grid: Grid): Position | null {
    const under = tileUnder(pointer, grid);
    if (pointer.moved || pointer.pressed) this.moveTo(under, false);
    if (!pointer.finger) return pointer.pressed ? under : null;
    const hasLifted = (this.isFingerDown || pointer.pressed) && !pointer.down;
    this.isFingerDown = pointer.down;
    if (hasLifted) this.moveTo(null, false);
    return hasLifted ? under : null;
  }
}
