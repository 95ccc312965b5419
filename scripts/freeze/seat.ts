import type { Day } from '../../src/replay/daily.ts';
import { DAY_MS } from '../../src/replay/daily.ts';

export interface Visit {
  readonly day: Day;
  /** The game to be in a run of; by default the lobby. */
  readonly game?: string;
  readonly isOffline?: boolean;
}

export type Key = 'Enter' | 'Escape' | 'F10' | 'ArrowRight' | 'Space';

/** A person at either host. */
export interface Seat {
  /** Opens the arcade, acts, and leaves with everything stored. */
  visit(visit: Visit, act: () => Promise<void>): Promise<void>;
  see(text: string | RegExp): Promise<void>;
  click(label: string): Promise<void>;
  type(text: string): Promise<void>;
  /** It stays down until the visit ends, where a host can tell. */
  hold(key: Key): Promise<void>;
  press(key: Key): Promise<void>;
  /** In a window that asks for a file. */
  choose(name: string, bytes: Uint8Array): Promise<void>;
}

export function noonOf(day: Day): string {
  return new Date((day + 0.5) * DAY_MS).toISOString();
}
