// Which boards a run stands on, and the text that each is stored under. Changing that text needs a migration.
import type { Board, Division } from './store.ts';
import type { Runs } from './tables.ts';

/** A board as the tables know it: the runs that match every field that is given. */
export interface Scope {
  readonly division?: string;
  readonly contest?: string;
  readonly day?: string;
  readonly seed?: number;
  readonly hidesBots?: boolean;
}

export type ScopedRun = Pick<Runs, 'division' | 'day' | 'seed' | 'is_by_seed' | 'is_bot'>;

export function divisionKey({ game, mode, version, options }: Division): string {
  const settings = Object.entries(options).map(([id, value]) => `${id}=${value}`);
  return [game, mode, version, ...settings.sort()].join('/');
}

export function scopeOf(board: Board): Scope {
  return 'contest' in board ? board : { ...board, division: divisionKey(board.division) };
}

/** Each part is escaped, so that no id from a request can spell another board's key. */
export function boardKey({ division, contest, day, seed, hidesBots }: Scope): string {
  const parts = [
    contest === undefined ? division : `#${encodeURIComponent(contest)}`,
    day !== undefined && `d${encodeURIComponent(day)}`,
    seed !== undefined && `s${seed}`,
    hidesBots && 'people',
  ];
  return parts.filter(Boolean).join(' ');
}

function divisionScopes({ division, day, seed, is_by_seed }: ScopedRun): Scope[] {
  if (division === null) return [];
  const ofSeed = [
    { division, seed },
    { division, seed, day },
  ];
  return is_by_seed ? ofSeed : [{ division }, { division, day }, ...ofSeed];
}

/** The first is the board on which the run's player is told their rank. */
export function scopesOf(run: ScopedRun, contests: readonly string[]): Scope[] {
  const scopes = [...divisionScopes(run), ...contests.map((contest) => ({ contest }))];
  return run.is_bot ? scopes : [...scopes, ...scopes.map((scope) => ({ ...scope, hidesBots: true }))];
}
