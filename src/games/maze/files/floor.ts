// What both kinds of file are read into.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { FileFault, type Place } from '../../../formats/fault.ts';
import { stemOf, tidyName } from '../../../formats/names.ts';
import type { Plan } from '../rules/plans/plan.ts';
import { MAX_MAZE_CELLS, MAX_NAME_LENGTH } from '../rules/plans/validate.ts';

/** A plan as read, not yet proven, and how it lay in its file. */
export interface Floor {
  readonly plan: Plan;
  /** Its tiles, without any border that was built round them. */
  readonly drawn: readonly string[];
  /** In the file's own cells. */
  readonly width: number;
  readonly height: number;
  /** How many tiles make one step between the file's cells. */
  readonly tilesAStep: number;
  readonly firstLine: number;
  readonly warnings: readonly string[];
  placeOf(column: number, row: number): Place;
}

export function checkSize(file: SourceFile, width: number, height: number, line: number): void {
  if (width <= MAX_MAZE_CELLS && height <= MAX_MAZE_CELLS) return;
  const limit = `a maze may be at most ${MAX_MAZE_CELLS}x${MAX_MAZE_CELLS} cells`;
  throw new FileFault(file.name, `too large: ${limit}, and this one is ${width}x${height}`, { line });
}

export function nameOfFile({ name }: SourceFile): string {
  return tidyName(stemOf(name), MAX_NAME_LENGTH) || 'Maze';
}
