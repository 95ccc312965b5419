import type { Action, Hold } from '../cartridge/controls.ts';

/** Presses of one key closer than this come from the keyboard's repeat, not from a finger. */
const SLOWEST_REPEAT_MS = 110;
/** A repeating key counts as let go once this many of its repeats are overdue. */
const MISSED_REPEATS = 2;
const SHORTEST_SILENCE_MS = 70;

interface Latch {
  readonly action: string;
  lastHeardMs: number;
  /** The time between repeats, for as long as they can be expected. */
  repeatMs: number | undefined;
}

/**
 * Makes up for a terminal that reports no key release. A press stays on, which bridges the wait for the
 * first repeat. While repeats come the key is known to be down, and when they cease it was let go, unless
 * another key was pressed: a terminal repeats only the last one.
 */
export class Latches {
  private readonly byGroup = new Map<string, Latch>();

  /** Returns false where this was the keyboard repeating, and no new press. */
  hear(action: Action, nowMs: number): boolean {
    for (const latch of this.byGroup.values()) if (latch.action !== action.id) latch.repeatMs = undefined;
    for (const group of action.stops ?? []) this.byGroup.delete(group);
    if (action.latch === undefined) return true;

    const before = this.byGroup.get(action.latch);
    const gapMs = before?.action === action.id ? nowMs - before.lastHeardMs : Number.POSITIVE_INFINITY;
    const isRepeat = gapMs < SLOWEST_REPEAT_MS;
    this.byGroup.set(action.latch, {
      action: action.id,
      lastHeardMs: nowMs,
      repeatMs: isRepeat ? gapMs : undefined,
    });
    return !isRepeat;
  }

  /** Lets go of the keys whose repeats have ceased. */
  age(nowMs: number): void {
    for (const [group, { lastHeardMs, repeatMs }] of this.byGroup) {
      if (repeatMs === undefined) continue;
      if (nowMs - lastHeardMs > Math.max(SHORTEST_SILENCE_MS, repeatMs * MISSED_REPEATS))
        this.byGroup.delete(group);
    }
  }

  hold(action: string): Hold {
    for (const latch of this.byGroup.values()) {
      if (latch.action === action) return latch.repeatMs === undefined ? 'latched' : 'down';
    }
    return 'up';
  }

  release(action: string): void {
    for (const [group, latch] of this.byGroup) if (latch.action === action) this.byGroup.delete(group);
  }

  clear(): void {
    this.byGroup.clear();
  }
}
