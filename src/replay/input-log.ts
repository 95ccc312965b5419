import { expectInteger } from '../engine/expect.ts';
import type { Input, Range } from '../engine/game.ts';

/** One input field of one player, kept as the ticks at which it changed. It is 0 before the first. */
export interface Column {
  readonly player: number;
  readonly field: string;
  readonly ticks: number[];
  readonly values: number[];
}

interface Track extends Column {
  readonly range: Range;
  latest: number;
}

/** The inputs of a run, as they are given. */
export class InputLog {
  private readonly tracks: Track[] = [];

  constructor(ranges: Readonly<Record<string, Range>>, players: number) {
    for (let player = 0; player < players; player++) {
      for (const [field, range] of Object.entries(ranges)) {
        this.tracks.push({ player, field, range, ticks: [], values: [], latest: 0 });
      }
    }
  }

  get isEmpty(): boolean {
    return this.tracks.every((track) => track.ticks.length === 0);
  }

  /** Refuses inputs that are out of range, and says whether any differ from the last recorded. */
  check(inputs: readonly Input[]): boolean {
    let anyChanged = false;
    for (const track of this.tracks) {
      const value = inputs[track.player]?.[track.field];
      if (value === track.latest) continue;
      expectInteger(`input ${track.field}`, value, track.range);
      anyChanged = true;
    }
    return anyChanged;
  }

  record(tick: number, inputs: readonly Input[]): void {
    for (const track of this.tracks) {
      const value = inputs[track.player]?.[track.field] ?? 0;
      if (value === track.latest) continue;
      track.ticks.push(tick);
      track.values.push(value);
      track.latest = value;
    }
  }

  /** A copy of the columns that were ever used. */
  columns(): Column[] {
    return this.tracks
      .filter((track) => track.ticks.length > 0)
      .map(({ player, field, ticks, values }) => ({ player, field, ticks: [...ticks], values: [...values] }));
  }
}

function changesBefore({ ticks }: Column, tick: number): number {
  let low = 0;
  let high = ticks.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ticks[middle] ?? tick) < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Gives recorded inputs back, tick by tick, from any tick. A field without a column reads as 0. */
export class InputReader {
  private readonly inputs: Record<string, number>[];
  private readonly cursors: { readonly column: Column; index: number }[];
  private nextChange: number;

  constructor(
    columns: readonly Column[],
    fields: readonly string[],
    players: number,
    private tick = 0,
  ) {
    this.nextChange = tick;
    this.inputs = Array.from({ length: players }, () =>
      Object.fromEntries(fields.map((field) => [field, 0])),
    );
    this.cursors = columns.map((column) => {
      const index = changesBefore(column, tick);
      const input = this.inputs[column.player];
      if (input) input[column.field] = column.values[index - 1] ?? 0;
      return { column, index };
    });
  }

  /** The same objects each time, changed in place. */
  next(): readonly Input[] {
    if (this.tick === this.nextChange) this.applyChanges();
    this.tick += 1;
    return this.inputs;
  }

  private applyChanges(): void {
    this.nextChange = Number.POSITIVE_INFINITY;
    for (const cursor of this.cursors) {
      const { player, field, ticks, values } = cursor.column;
      const input = this.inputs[player];
      if (input && ticks[cursor.index] === this.tick) {
        input[field] = values[cursor.index] ?? 0;
        cursor.index += 1;
      }
      this.nextChange = Math.min(this.nextChange, ticks[cursor.index] ?? this.nextChange);
    }
  }
}
