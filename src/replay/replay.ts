import type { Outcome } from '../engine/game.ts';
import { digest } from './digest.ts';
import type { Column } from './input-log.ts';

/** What can be known of a replay without unpacking it. */
export interface ReplayHeader {
  readonly game: string;
  readonly mode: string;
  /** Of the mode's rules. */
  readonly version: number;
  readonly ticks: number;
  /** Played on a player's own levels or config. */
  readonly custom: boolean;
  readonly assisted: boolean;
  readonly bot: boolean;
}

/** How a run stands after its last tick. */
export interface Standing {
  readonly score: number;
  readonly result: number;
  readonly outcome: Outcome;
  readonly hash: string;
}

/** A recorded run; a save is an unfinished one. Its setup is unchecked until it is played back. */
export interface Replay extends ReplayHeader, Standing {
  readonly seed: number;
  readonly options: unknown;
  readonly content: unknown;
  readonly columns: readonly Column[];
}

type RunSetup = Pick<Replay, 'game' | 'mode' | 'version' | 'seed' | 'options' | 'content'>;

/** The same for every moment of one run, and for every attempt at the same setup. */
export function setupId({ game, mode, version, seed, options, content }: RunSetup): string {
  return digest([game, mode, version, seed, options, content]);
}

/** A run's identity: its setup and its inputs, whatever bytes they were packed into. */
export function runId(replay: Replay): string {
  const columns = replay.columns.map(({ player, field, ticks, values }) => [player, field, ticks, values]);
  return digest([setupId(replay), replay.ticks, columns.map(digest).sort()]);
}

/** Whether `later` is the same run as `earlier`, at that moment or played further. */
export function grewFrom(later: Replay, earlier: Replay): boolean {
  const columns = later.columns.flatMap((column) => {
    const ticks = column.ticks.filter((tick) => tick < earlier.ticks);
    return ticks.length > 0 ? [{ ...column, ticks, values: column.values.slice(0, ticks.length) }] : [];
  });
  return (
    later.ticks >= earlier.ticks && runId({ ...later, ticks: earlier.ticks, columns }) === runId(earlier)
  );
}
