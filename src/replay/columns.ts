// A replay's inputs as bytes.
import { expectInteger, expectList, expectText } from '../engine/expect.ts';
import type { Range } from '../engine/game.ts';
import { Refusal } from '../engine/refusal.ts';
import { type ByteReader, type ByteWriter, damaged } from './bytes.ts';
import type { Column } from './input-log.ts';
import { MAX_ID_LENGTH, MAX_INPUT_CHANGES } from './limits.ts';

const COLUMNS: Range = { min: 0, max: 64 };
const PAIR: Range = { min: 2, max: 2 };

export function namesOf(columns: readonly Column[]): [player: number, field: string][] {
  return columns.map(({ player, field }) => [player, field]);
}

export function writeColumns(body: ByteWriter, columns: readonly Column[]): void {
  for (const { ticks, values } of columns) {
    body.unsigned(ticks.length);
    // Ticks and values lie apart, because like bytes side by side compress best.
    for (const [index, tick] of ticks.entries()) body.unsigned(tick - (ticks[index - 1] ?? -1) - 1);
    for (const [index, value] of values.entries()) body.signed(value - (values[index - 1] ?? 0));
  }
}

function readTicks(body: ByteReader, changes: number, runTicks: number): number[] {
  const ticks = new Array<number>(changes);
  let tick = -1;
  for (let index = 0; index < changes; index++) {
    tick += body.unsigned() + 1;
    if (tick >= runTicks) throw damaged();
    ticks[index] = tick;
  }
  return ticks;
}

function readValues(body: ByteReader, changes: number): number[] {
  const values = new Array<number>(changes);
  let value = 0;
  for (let index = 0; index < changes; index++) {
    const change = body.signed();
    if (change === 0) throw damaged();
    value += change;
    values[index] = value;
  }
  return values;
}

/** An empty or repeated column, or a change of nothing, is refused: it would give one run a second identity. */
export function readColumns(body: ByteReader, names: unknown, runTicks: number): Column[] {
  const columns: Column[] = [];
  let allChanges = 0;
  for (const name of expectList('columns', names, COLUMNS)) {
    const [givenPlayer, givenField] = expectList('column', name, PAIR);
    const player = expectInteger('player', givenPlayer, COLUMNS);
    const field = expectText('input', givenField, MAX_ID_LENGTH);
    const changes = body.unsigned();
    const isRepeated = columns.some((column) => column.player === player && column.field === field);
    if (isRepeated || changes === 0 || changes > Math.min(runTicks, body.remaining)) throw damaged();
    allChanges += changes;
    if (allChanges > MAX_INPUT_CHANGES) {
      throw new Refusal(
        `a replay's inputs may change at most ${MAX_INPUT_CHANGES.toLocaleString('en')} times`,
      );
    }
    columns.push({
      player,
      field,
      ticks: readTicks(body, changes, runTicks),
      values: readValues(body, changes),
    });
  }
  return columns;
}
