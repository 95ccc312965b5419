import { countLeading } from '../engine/bisect.ts';
import { expectInteger } from '../engine/expect.ts';
import type { Input, Range } from '../engine/game.ts';
import { MAX_TICKS } from './limits.ts';

/** One input field of one player, kept as the ticks at which it changed. It is 0 before the first. */
export interface Column {
  readonly player: number;
  readonly field: string;
  readonly ticks: number[];
  readonly values: number[];
}

interface Track extends Column {
  /** For a refusal. */
  readonly name: string;
  readonly range: Range;
  latest: number;
  offered: number;
}

/** The inputs of a run, as they are given. */
export class InputLog {
  private readonly tracks: Track[] = [];

  constructor(ranges: Readonly<Record<string, Range>>, players: number) {
    for (let player = 0; player < players; player++) {
      for (const [field, range] of Object.entries(ranges)) {
        const name = `input ${field}`;
        this.tracks.push({ player, field, name, range, ticks: [], values: [], latest: 0, offered: 0 });
      }
    }
  }

  get isEmpty(): boolean {
    return this.tracks.every((track) => track.ticks.length === 0);
  }

  /** Refuses inputs that are out of range, and says whether any differ from the last recorded. */
  offer(inputs: readonly Input[]): boolean {
    let anyChanged = false;
    for (const track of this.tracks) {
      const value = inputs[track.player]?.[track.field];
      const hasChanged = value !== track.latest;
      track.offered = hasChanged ? expectInteger(track.name, value, track.range) : track.latest;
      anyChanged ||= hasChanged;
    }
    return anyChanged;
  }

  /** Keeps the inputs that were last offered. */
  record(tick: number): void {
    for (const track of this.tracks) {
      if (track.offered === track.latest) continue;
      track.ticks.push(tick);
      track.values.push(track.offered);
      track.latest = track.offered;
    }
  }

  /** A copy of the columns that were ever used. */
  columns(): Column[] {
    return this.tracks
      .filter((track) => track.ticks.length > 0)
      .map(({ player, field, ticks, values }) => ({ player, field, ticks: [...ticks], values: [...values] }));
  }
}

/** At a column's next change. */
interface Cursor {
  readonly column: Column;
  index: number;
  due: number;
}

/** A whole number, as ticks are: infinity would make them all floating point. */
const NEVER = MAX_TICKS + 1;

function changesBefore({ ticks }: Column, tick: number): number {
  return countLeading(ticks.length, (index) => (ticks[index] ?? tick) < tick);
}

/** Gives recorded inputs back, tick by tick, from any tick. A field without a column reads as 0. */
export class InputReader {
  private readonly inputs: Record<string, number>[];
  private readonly cursors: Cursor[];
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
      return { column, index, due: column.ticks[index] ?? NEVER };
    });
  }

  /** Whether the next inputs are the same as the last. */
  get isHolding(): boolean {
    return this.tick !== this.nextChange;
  }

  /** The same objects each time, changed in place. */
  next(): readonly Input[] {
    if (!this.isHolding) this.applyChanges();
    this.tick += 1;
    return this.inputs;
  }

  private applyChanges(): void {
    let nextChange = NEVER;
    for (const cursor of this.cursors) {
      if (cursor.due === this.tick) {
        const { player, field, ticks, values } = cursor.column;
        const input = this.inputs[player];
        if (input) input[field] = values[cursor.index] ?? 0;
        cursor.index += 1;
        cursor.due = ticks[cursor.index] ?? NEVER;
      }
      nextChange = Math.min(nextChange, cursor.due);
    }
    this.nextChange = nextChange;
  }
}
